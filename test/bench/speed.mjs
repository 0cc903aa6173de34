// Times each interface on small, usual and ten-times inputs, and prints Markdown tables.
//   npm run bench [-- INTERFACE…]
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { hasNoClaude } from '../host/support/claude.ts';
import { scratch } from '../support/scratch.ts';
import { commandRows } from './speed/commands.mjs';
import { modRows } from './speed/mod.mjs';
import { limitMs } from './speed/timing.mjs';

const asked = process.argv.slice(2);
const isWanted = (name) => asked.length === 0 || asked.some((word) => name.includes(word));
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const heading = (...cells) => console.log(`\n| ${cells.join(' | ')} |\n|${'---|'.repeat(cells.length)}`);

process.env.TMPDIR = scratch();
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}. Medians, in milliseconds.`);
try {
  if (isWanted('mod') && !hasNoClaude) {
    heading('Call', 'No plugin', 'With skim', 'Added');
    for await (const { input, floor, skim } of modRows(5))
      row(input, ...[floor, skim, skim - floor].map((ms) => ms.toFixed(1)));
  }
  heading('Interface', 'Input', 'Empty Node', 'skim', 'Rival', 'Rival ÷ skim');
  for (const { name, input, floor, skim, rival, rivalName } of commandRows(15, isWanted)) {
    const [over, ms] = rival === Infinity ? ['over ', limitMs] : ['', rival];
    const against = rival
      ? [`${rivalName} ${over}${ms.toFixed(0)}`, over + Number((ms / skim).toPrecision(2))]
      : ['', ''];
    row(name, input, floor.toFixed(0), skim.toFixed(0), ...against);
  }
} finally {
  rmSync(process.env.TMPDIR, { recursive: true, force: true });
}
