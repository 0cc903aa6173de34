// Inputs that no rule was written for, made from a seed so that every run times the same bytes.
function randomOf(seed) {
  return (below) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % below;
}

const words = 'order cart ledger queue index shard token route cache batch image user quota lease frame'.split(' ');
const title = (word) => word[0].toUpperCase() + word.slice(1);

/** A service's build and test log of about `bytes`, with one failure in the middle. */
export function log(bytes, seed = 1) {
  const random = randomOf(seed);
  const word = () => words[random(words.length)];
  const forms = [
    () =>
      `[${10 + random(50)}:${10 + random(50)}.${random(999)}] INFO  ${word()}-service handled /${word()}/${random(9999)} in ${random(300)}ms`,
    () => `  building ${word()}/${word()}_${random(400)}.o (${random(100)}%)`,
    () => `  check ${title(word())}${title(word())}.${word()} case ${random(900)} ... ok`,
    () => `fetch ${word()}-${word()} ${random(9)}.${random(20)}.${random(9)} ${random(1 << 24).toString(16)} cached`,
  ];
  const lines = [];
  for (let size = 0; size < bytes; size += lines.at(-1).length + 1) lines.push(forms[random(forms.length)]());
  lines.splice(lines.length >> 1, 0, `ERROR ${word()}-service: lease ${random(9999)} expired before commit`);
  return `${lines.join('\n')}\n`;
}

/** A TypeScript file of about `lines`. */
export function source(lines, seed = 1) {
  const random = randomOf(seed);
  const word = () => words[random(words.length)];
  const statement = () =>
    `    if (${word()}.size > ${random(99)}) total += await this.${word()}(${word()}, '${word()}');`;
  const method = (n) =>
    `  async ${word()}${title(word())}${n}(${word()}Id: string): Promise<number> {\n    let total = 0;\n${Array.from({ length: 16 }, statement).join('\n')}\n    return total;\n  }\n`;
  const count = Math.max(1, Math.round(lines / 21));
  return `export class ${title(word())}Store${seed} {\n${Array.from({ length: count }, (_, n) => method(n)).join('\n')}}\n`;
}

/** A policy with this many rules and as many tests. */
export function policy(rules) {
  const each = (make) => Array.from({ length: rules }, (_, n) => make(`tool${n}`));
  return JSON.stringify({
    version: 1,
    rules: each((id) => ({ id, command: id, action: 'digest', steps: [{ drop: { lines: '^step ' } }, 'general'] })),
    tests: each((id) => ({
      name: id,
      call: { command: id, output: 'step {n} done', repeat: 300 },
      expect: { rule: id, action: 'digest' },
    })),
  });
}

/** The transcript of a conversation with this many tool calls. */
export function transcript(calls, seed = 1) {
  const base = { sessionId: `session-${seed}`, cwd: '/repo' };
  const at = (n) => new Date(Date.UTC(2026, 5, 1, 9, 0, n * 10)).toISOString();
  const records = [
    { ...base, type: 'user', uuid: `p${seed}`, timestamp: at(0), message: { role: 'user', content: 'Fix the build' } },
  ];
  for (let n = 1; n <= calls; n++) {
    const [id, stdout] = [`toolu_${seed}_${n}`, log(n % 5 ? 400 : 12_000, seed * 1000 + n).trimEnd()];
    const usage = {
      input_tokens: 3,
      cache_read_input_tokens: 20_000 + n * 1200,
      cache_creation_input_tokens: 1200,
      output_tokens: 150,
    };
    const call = { type: 'tool_use', id, name: 'Bash', input: { command: `./build part${n}` } };
    records.push(
      {
        ...base,
        type: 'assistant',
        uuid: `a${id}`,
        timestamp: at(n),
        message: { id: `msg_${id}`, role: 'assistant', model: 'claude-opus-4-6', usage, content: [call] },
      },
      {
        ...base,
        type: 'user',
        uuid: `u${id}`,
        timestamp: at(n),
        toolUseResult: { stdout, stderr: '' },
        message: { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: stdout }] },
      },
    );
  }
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
