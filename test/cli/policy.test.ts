import { expect, test } from 'vitest';
import { writeTree } from '../support/scratch.ts';
import { flood, inSkimHome, repo, skim } from '../support/skim.ts';

test('the built-in policies pass their own tests and have no problems', () => {
  expect(skim(['policy', 'test', '--built-in'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d{3,} passed, 0 failed\n$/),
  });
  expect(skim(['policy', 'check']).stdout).toMatch(/0 errors, 0 warnings\n$/);
});

test('init writes a policy whose test passes, and which applies once it is trusted', () => {
  const cwd = repo();
  const output = flood().replaceAll('compiled', 'uploaded');
  const filtered = () => skim(['filter', '--command', './scripts/deploy.sh'], { cwd, input: output }).stdout;
  expect(skim(['policy', 'init'], { cwd }).status).toBe(0);
  expect(skim(['policy', 'init'], { cwd })).toMatchObject({
    status: 1,
    stderr: 'skim: .skim/policy.yaml already exists\n',
  });
  expect(skim(['policy', 'test'], { cwd }).stdout).toBe('1 passed, 0 failed\n');
  expect(skim(['policy', 'trust'], { cwd })).toMatchObject({
    status: 2,
    stdout: expect.stringContaining('id: deploy'),
  });
  expect(filtered()).not.toContain('600 uploads');
  expect(skim(['policy', 'trust', '--yes'], { cwd }).status).toBe(0);
  expect(filtered()).toContain('[… 600 uploads]');
  expect(skim(['policy', 'list'], { cwd }).stdout).toMatch(/^deploy +digest +result +repo +\.skim\/policy\.yaml:8$/m);
});

test('a failing test shows expected against actual, and exits 1', () => {
  const cwd = repo({
    'elsewhere/a.yml':
      'version: 1\ntests:\n  - name: wrong\n    call: { command: ls, output: ./out.txt }\n    expect: { rule: nope, keeps: [absent] }\n',
    'elsewhere/out.txt': 'present',
  });
  const { status, stdout } = skim(['policy', 'test', 'elsewhere'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^FAIL elsewhere\/a.yml:3:5 {2}wrong\n +rule: expected nope, actual: small-result\n +keeps: expected "absent"[^]*present\n0 passed, 1 failed\n$/,
  );
});

test('check and doctor name the file, line and column, and warn of a rule that cannot be reached', () => {
  const rules =
    'version: 1\nrules:\n  - { id: all-git, command: git, action: allow }\n  - { id: diff, command: git diff, action: digest }\n  - { id: big-fil, disabled: true }\n';
  const cwd = repo({ '.skim/a.yaml': rules });
  const warned = skim(['policy', 'check'], { cwd });
  expect(warned.status).toBe(0);
  expect(warned.stdout).toContain('.skim/a.yaml:4:5  warning: rule "diff" can never be reached: "all-git"');
  expect(warned.stdout).toContain('.skim/a.yaml:5:5  warning: unknown rule "big-fil": did you mean "big-file"?');
  writeTree(cwd, { '.skim/a.yaml': rules.replace('digest', 'digets') });
  for (const command of [['policy', 'check'], ['policy', 'test'], ['doctor']]) {
    expect(skim(command, { cwd })).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('.skim/a.yaml:4:44  unknown action "digets"'),
    });
  }
});

test('one id in two files of a layer is an error', () => {
  const text = 'version: 1\nrules: [{ id: twice, tool: X, action: allow }]';
  inSkimHome({ 'policies/a.yaml': text, 'policies/b.yaml': text });
  expect(skim(['policy', 'check']).stdout).toMatch(/b\.yaml:2:9 {2}duplicate id "twice": it is also at .*a\.yaml:2/);
});

test('explain gives the facts and why each rule did or did not match', () => {
  const { stdout } = skim(['policy', 'explain', '--command', 'cd a && ./build', '--output', '-', '--exit-code', '2'], {
    input: flood(),
  });
  expect(stdout).toMatch(/command\.program +"build"[^]*result\.exitCode +2/);
  expect(stdout).toMatch(/small-result +"when" is false: result\.chars = 16090, settings\.min_chars = \d+/);
  expect(stdout).toMatch(/long-output +matches[^]*Outcome: digest\n {2}Exit code 2/);
});

test.each([
  [['policy', 'explain']],
  [['policy', 'check', 'missing.yaml']],
  [['polcy']],
  [['filter', '--exit-code', 'x']],
])('%j is wrong usage', (args) => {
  expect(skim(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\w/) });
});
