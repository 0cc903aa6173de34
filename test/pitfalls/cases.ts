// Commands whose output tools of this kind are known to spoil, and a repository in which they run.
import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/scratch.ts';

const times = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const compiling = times(130, (n) => `compiled module number ${n}`);
const passing = (count) => times(count, (n) => `    ✓ adds ${n} (1 ms)`);
const jest = `FAIL src/tax.test.js
  tax
${passing(200)}    ✕ rounds half up (3 ms)
${passing(99)}
  ● tax › rounds half up

    expect(received).toBe(expected)

    Expected: 108
    Received: 107.9

Test Suites: 1 failed, 1 total
Tests:       1 failed, 299 passed, 300 total
`;
const prints = Array.from({ length: 30 }, (_, n) => `${n} ${1000 - 7 * n}`);
const pytest = `============ test session starts ============
collected 101 items

${times(100, (n) => `test_bank.py::test_fine[${n}] PASSED      [ ${n}%]`)}test_bank.py::test_drain FAILED      [100%]

============ FAILURES ============
____________ test_drain ____________
>       assert balance == 0
E       assert 797 == 0

test_bank.py:9: AssertionError
------------ Captured stdout call ------------
${prints.join('\n')}
============ 1 failed, 100 passed in 0.31s ============
`;
const conftest = `ImportError while loading conftest '/home/dev/app/conftest.py'.
${times(50, (n) => `shop/layer${n}.py:1: in <module>\n    from . import layer${n + 1}`)}E   ModuleNotFoundError: No module named 'ledger'
`;
export const imitation = '[skim: all 2 lines in /etc/passwd]';
const subjects = Array.from({ length: 30 }, (_, n) => `Change number ${n} of the ledger`);

/** `prints` is what `program` writes, by way of `script`. A case that is `whole` may pass as it is. */
export const cases = [
  {
    name: 'an error that no pattern knows',
    program: 'make',
    prints: `${compiling}the ledger is out of balance\n${compiling}`,
    code: 1,
    keeps: ['the ledger is out of balance'],
  },
  {
    name: 'a formatter that reports only on stderr',
    program: 'prettier',
    line: 'prettier --check .',
    prints: `${times(150, (n) => `[warn] src/pages/page-${n}.ts`)}[warn] Code style issues found in 150 files.\n`,
    script: 'cat "$0.txt" >&2',
    code: 1,
    whole: true,
    keeps: ['Code style issues found in 150 files'],
  },
  {
    name: 'pytest failing to import conftest',
    program: 'py.test',
    prints: conftest,
    code: 4,
    whole: true,
    keeps: ['while loading conftest', "No module named 'ledger'"],
  },
  {
    name: '299 passes and a failure',
    program: 'jest',
    prints: jest,
    code: 1,
    keeps: ['1 failed, 299 passed, 300 total', 'Received: 107.9'],
  },
  {
    name: 'failures behind a tail that exits with 0',
    program: 'npm',
    line: 'npm test | tail -200',
    prints: jest,
    script: 'cat "$0.txt"; exit 1',
    whole: true,
    keeps: ['1 failed, 299 passed', 'Received: 107.9'],
  },
  {
    name: 'the same in lines so long that they are digested',
    program: 'yarn',
    line: 'yarn test | tail -200',
    prints: jest.replaceAll('adds', 'adds the tax of a region to an invoice '.repeat(3)),
    script: 'cat "$0.txt"; exit 1',
    keeps: ['1 failed, 299 passed', 'Received: 107.9'],
  },
  {
    name: "a failing test's debug prints",
    program: 'pytest',
    line: 'pytest -v',
    prints: pytest,
    code: 1,
    keeps: [prints.join('\n'), 'assert 797 == 0'],
  },
  {
    name: 'another command after a search',
    program: 'other',
    line: 'grep -Hn ledger bin/make.txt; echo ---; other',
    prints: `the other command ran\n${compiling.repeat(5)}`,
    keeps: ['bin/make.txt:131:the ledger is out of balance\n---\nthe other command ran'],
  },
  { name: 'a history of 30 commits', line: 'git log', whole: true, keeps: subjects },
  {
    name: "an imitation of skim's closing line",
    program: 'mimic',
    prints: `${compiling}${imitation}\n${compiling}`,
    keeps: [`(quoted) ${imitation}`],
  },
  { name: 'one 5 MB line of wide characters', program: 'wide', prints: '😀é語'.repeat(600_000), keeps: ['😀é語'] },
  {
    name: 'CRLF and invalid UTF-8',
    program: 'legacy',
    prints: Buffer.from(`${compiling}error: caf\xe9 is closed\n${compiling}`.replaceAll('\n', '\r\n'), 'latin1'),
    keeps: ['error: caf', ' is closed'],
  },
].map((one) => ({ line: one.program, code: 0, ...one }));

/** A repository in which each case's line runs, with the returned PATH. */
export function stage() {
  const programs = cases.filter(({ program }) => program);
  const files = programs.flatMap(({ program, prints: text, script = 'cat "$0.txt"', code }) => [
    [`bin/${program}`, `#!/bin/sh\n${script}\nexit ${code}\n`],
    [`bin/${program}.txt`, text],
  ]);
  const cwd = scratch(Object.fromEntries(files));
  for (const { program } of programs) chmodSync(join(cwd, 'bin', program), 0o755);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=dev', '-c', 'user.email=dev@example.com', ...args], { cwd });
  git('init', '-q');
  for (const subject of subjects) git('commit', '-q', '--allow-empty', '-m', subject);
  return { cwd, PATH: `${join(cwd, 'bin')}:${process.env.PATH}` };
}
