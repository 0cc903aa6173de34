// Builds transcripts in Claude Code's format, with round numbers.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { listPrices } from '../../src/cost/prices.ts';
import { loadPolicies } from '../../src/policy/load/load.ts';
import { Books } from '../../src/replay/books.ts';
import { transcriptsAt } from '../../src/replay/files.ts';
import { replay } from '../../src/replay/replay.ts';
import { reportOf } from '../../src/replay/report.ts';
import { scratch } from '../support/scratch.ts';

export class Recording {
  records = [];
  #turns = 0;

  /** `about` goes into every record. */
  constructor(about = {}) {
    this.about = { sessionId: 'one', cwd: '/repo', ...about };
  }

  add(record) {
    this.records.push({ uuid: randomUUID(), ...this.about, ...record });
    return this;
  }

  prompt = (content) => this.add({ type: 'user', message: { role: 'user', content } });

  /** By default a turn on Opus 4.5 that reads 50,000 tokens, writes 1,000 and says 100: $0.03375. */
  turn(content = [{ type: 'text', text: 'ok' }], message = {}) {
    const usage = { cache_read_input_tokens: 50_000, cache_creation_input_tokens: 1000, output_tokens: 100 };
    const id = `msg_${++this.#turns}`;
    return this.add({ type: 'assistant', message: { id, model: 'claude-opus-4-5', content, usage, ...message } });
  }

  turns(count) {
    for (let made = 0; made < count; made++) this.turn();
    return this;
  }

  call(name, input, content = 'done', toolUseResult = undefined) {
    const id = `toolu_${this.#turns}`;
    this.turn([{ type: 'tool_use', id, name, input }]);
    return this.add({
      type: 'user',
      message: { content: [{ type: 'tool_result', tool_use_id: id, content }] },
      toolUseResult,
    });
  }

  bash = (command, stdout) => this.call('Bash', { command }, stdout, { stdout, stderr: '' });

  read(filePath, content) {
    const rows = content.split('\n');
    const file = { filePath, content, startLine: 1, numLines: rows.length, totalLines: rows.length };
    const text = rows.map((row, index) => `${index + 1}\t${row}`).join('\n');
    return this.call('Read', { file_path: filePath }, text, { type: 'text', file });
  }

  toString = () => this.records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** The report, and every change. `rules` is YAML that comes ahead of the built-in rules. */
export async function replayed(files, rules = '[]', settings = '{}') {
  const texts = files instanceof Recording ? { 'one.jsonl': files } : files;
  const dir = scratch(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, String(text)])));
  const policy = join(scratch({ 'own.yaml': `version: 1\nsettings: ${settings}\nrules: ${rules}` }), 'own.yaml');
  const policies = await loadPolicies(dir, { repoFiles: [policy], trusted: true });
  if (policies.errors[0]) throw new Error(policies.errors[0].message);
  const changes = [];
  class Kept extends Books {
    add(session, stretch) {
      changes.push(...stretch.changes);
      super.add(session, stretch);
    }
  }
  const books = await replay(transcriptsAt([dir]), { policies, prices: listPrices }, new Kept());
  return { ...reportOf(books, listPrices), changes };
}

/** 120 functions of 8 lines. */
export const source = Array.from({ length: 120 }, (_, n) =>
  [
    `def rate_${n}(amount, region):`,
    `    base = lookup_table[region].base_rate * amount + fee_${n}`,
    '    discount = min(base * 0.1, lookup_table[region].largest_discount)',
    '    if discount < 0:',
    `        raise ValueError("a negative discount in step ${n}")`,
    '    return round(base - discount, 2)',
    '',
    '',
  ].join('\n'),
).join('\n');
