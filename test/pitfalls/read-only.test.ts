// A HOME that cannot be written. Root can write anywhere, so as root the commands run as nobody.
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { flood, skimBin } from '../support/skim.ts';

const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
// The tests' own scratch folder is closed to other users.
const home = mkdtempSync('/tmp/skim-read-only-');
chmodSync(home, 0o555);
afterAll(() => rmSync(home, { recursive: true }));

function skim(args, input = '') {
  const env = { HOME: home, PATH: process.env.PATH, SKIM_HOST_VERSION: '2.1.358' };
  return spawnSync(process.execPath, [skimBin, ...args], { ...user, cwd: home, env, input, encoding: 'utf8' });
}

const canRun = spawnSync(process.execPath, ['--check', skimBin], user).status === 0;

describe.skipIf(!canRun)('with a read-only HOME', () => {
  test.each([
    [['filter'], 0],
    [['run', '--', 'sh', '-c', 'cat; exit 3'], 3],
  ])('%j passes the output, and says why once', (args, status) => {
    const stderr = expect.stringMatching(/^skim: [^\n]*permission denied[^\n]*\n$/);
    expect(skim(args, flood())).toMatchObject({ status, stdout: flood(), stderr });
    expect(readdirSync(home)).toEqual([]);
  });

  test('a command hook replaces nothing, and tells the user', () => {
    const payload = {
      hook_event_name: 'PostToolUse',
      session_id: 'one',
      transcript_path: `${home}/.claude/projects/app/one.jsonl`,
      cwd: home,
      tool_name: 'Bash',
      tool_use_id: 'call',
      tool_input: { command: 'make' },
      tool_response: { stdout: flood(), stderr: '' },
    };
    const { status, stdout } = skim(['hook'], JSON.stringify(payload));
    expect([status, JSON.parse(stdout)]).toEqual([0, { systemMessage: expect.stringContaining('permission denied') }]);
  });

  test.each(['doctor', 'off', 'install'])('%s fails with the cause', (command) => {
    const { status, stdout, stderr } = skim([command]);
    expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('permission denied')]);
  });

  test.each(['stats', 'config', 'policy check', `map ${import.meta.filename}`])('%s works', (line) => {
    expect(skim(line.split(/ (.*)/, 2))).toMatchObject({ status: 0, stderr: '' });
  });
});
