import { expect, test } from 'vitest';
import { compile } from '../../src/policy/load/compile.ts';

const problemsOf = (text, format = 'policy') =>
  compile(text, format).problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
const rule = (...lines) => `version: 1\nrules:\n  - id: a\n${lines.map((line) => `    ${line}\n`).join('')}`;

test.each([
  [rule('action: digets'), '4:13 unknown action "digets": use allow, digest or redirect'],
  [rule('acton: allow'), '4:5 unknown key "acton": did you mean "action"?'],
  [rule('tool: Bash'), '3:5 a rule needs "action": allow, digest or redirect'],
  [
    rule('action: allow', 'when: { "<": [{ var: file.line }, 3] }'),
    '5:26 unknown fact "file.line": did you mean "file.lines"?',
  ],
  [
    rule('action: allow', 'when: { var: settings.read_max_line }'),
    '5:18 unknown fact "settings.read_max_line": did you mean "settings.read_max_lines"?',
  ],
  [rule('action: allow', 'when: { matchs: [a, b] }'), '5:13 unknown operator "matchs": did you mean "matches"?'],
  [rule('action: allow', 'when: { log: a }'), expect.stringContaining('unknown operator "log"')],
  [rule('action: allow', 'when: { matches: [a, "(" ] }'), '5:26 bad regex "(": Unterminated group'],
  [
    rule('action: allow', 'when: { var: tool, "!": 1 }'),
    expect.stringContaining('5:11 a condition has exactly one operator'),
  ],
  [
    rule('action: allow', 'phase: call', 'when: { var: result.chars }'),
    '6:18 the call phase has no fact "result.chars": it is known in result and aged',
  ],
  [rule('action: digest', 'steps: [claen]'), '5:13 unknown step "claen": did you mean "clean"?'],
  [rule('action: digest', 'steps: [{ dorp: { lines: a } }]'), '5:15 unknown step "dorp": did you mean "drop"?'],
  [rule('action: digest', 'steps: [{ drop: { lines: "[" } }]'), '5:30 bad regex "[": Unterminated character class'],
  [rule('action: digest', 'steps: [drop]'), '5:13 this step needs options: { drop: { lines: … } }'],
  [rule('action: digest', 'steps: [{ fit: { chars: many } }]'), '5:29 chars must be a whole number, not "many"'],
  [
    rule('action: redirect', 'phase: result', 'run: x'),
    expect.stringContaining('5:12 a redirect refuses a call before it runs'),
  ],
  [rule('action: redirect', 'run: make {arg}'), '5:10 unknown placeholder "{arg}": use {args} or {wrapped}'],
  [`${rule('action: allow')}  - { id: a, action: allow }`, '5:11 duplicate id "a": rename one of the two rules'],
  [rule('action: [allow'), expect.stringMatching(/^5:1 bad YAML: /)],
  ['version: 1\nrules:\n\t- id: a', expect.stringMatching(/^3:1 bad YAML: Tabs/)],
  [rule('args: "\\d+"'), expect.stringContaining('use single quotes')],
  [rule('description: Note: this'), expect.stringContaining('quote a value that holds ": "')],
  [rule('path: [**/*.sql]'), '4:12 bad YAML: put **/*.sql in quotes'],
  [rule('action: allow', 'args: /^build/'), expect.stringContaining('no slashes or curly quotes')],
  [rule('action: allow', 'args: ‘done$’'), expect.stringContaining('no slashes or curly quotes')],
  [rule('action: allow', 'args: (?i)build'), expect.stringContaining('no inline flags')],
  [rule('action: digest', 'steps: [{ drop: ^ok }]'), '5:21 drop must be a mapping, not "^ok": write { lines: … }'],
  [rule('action: allow', 'name: b'), expect.stringMatching(/^5:5 unknown key "name": use id, description, /)],
  ['version: 1\nrules: [{ id: My rule, action: allow }]', '2:15 bad id "My rule": use letters, digits and hyphens'],
  ['version: 1\nrules:\n  id: a', '3:3 rules must be a list, not a mapping: start each item with "- "'],
  ['version: 1\nsettings: { presets: slim }', '2:22 presets must be a list, not "slim": write ["slim"]'],
  ['version: 1\nmin_chars: 9', '2:1 "min_chars" is a setting: indent it under "settings:"'],
  ['version: 1\n<<<<<<< HEAD\nrules:\n', '2:1 bad YAML: this is a merge conflict: resolve it'],
  ['version: 2', '1:10 unknown version 2: this skim reads version 1'],
  ['rules: []', '1:1 add "version: 1"'],
  ['version: 1\nsettings:\n  read_max_line: 3', '3:3 unknown setting "read_max_line": did you mean "read_max_lines"?'],
  [Buffer.from('version: 1', 'utf16le').toString(), expect.stringContaining('save it as UTF-8')],
])('%j', (text, problem) => expect(problemsOf(text)).toEqual([problem]));

test.each(['', '# nothing yet\n', 'version: 1\r\nrules:\r\n', '---\nversion: 1\nsettings:\n'])('%j is fine', (text) =>
  expect(problemsOf(text)).toEqual([]),
);

test('config.json is checked like settings, with its own lines', () => {
  expect(problemsOf('{\r\n\t"disabled": false,\r\n\t"model": ""\r\n}', 'config')).toEqual([]);
  expect(problemsOf('{\n  "read_max_lines": "300"\n}', 'config')).toEqual([
    '2:21 read_max_lines must be a whole number, not "300"',
  ]);
});

test.each([
  [
    'an alias flood',
    Array.from({ length: 12 }, (_, n) => `k${n}: &k${n} [${Array(9).fill(n ? `*k${n - 1}` : 'x')}]`).join('\n'),
    /alias/i,
  ],
  ['an alias of itself', rule('action: allow', 'when: &w { "!": [*w] }'), /nested|alias/i],
  ['deep nesting', rule('action: allow', `when: ${'{ "!": '.repeat(50)}1${' }'.repeat(50)}`), /nested more than 40/],
  ['very deep nesting', '['.repeat(100_000), /./],
])('%s is refused', (_, text, cause) => expect(problemsOf(text)).toEqual([expect.stringMatching(cause)]));
