// Refuses a release whose tag and manifests name different versions: node scripts/check-version.mjs v1.2.3
import { readFileSync } from 'node:fs';

const [tag] = process.argv.slice(2);
if (!tag) {
  console.error('usage: node scripts/check-version.mjs TAG');
  process.exit(2);
}

for (const file of ['package.json', 'package-lock.json', 'plugin/.claude-plugin/plugin.json']) {
  const { version } = JSON.parse(readFileSync(file, 'utf8'));
  if (tag === `v${version}`) continue;
  console.error(`${file} has version ${version}, but the tag is ${tag}`);
  process.exitCode = 1;
}
