// V8 compiles a function when it is first called, so the code to keep is that of a process which has done typical work.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dist } from './paths.mjs';

const warmUp = `
  const { skim, slim, script, codePath } = require(process.argv[1]);
  const build = [process.execPath, '-e', 'for (let n = 0; n < 900; n++) console.log(n % 99 ? "step" : "error:", n)'];
  const fs = require('node:fs');
  function hook(hook_event_name) {
    const tool_response = { stdout: Array.from({ length: 900 }, (_, n) => 'step ' + n).join('\\n'), stderr: '' };
    const where = { session_id: 'build', cwd: process.cwd(), transcript_path: require('node:path').resolve('t.jsonl') };
    const call = { tool_name: 'Bash', tool_input: { command: './build' }, tool_response };
    fs.writeFileSync('payload', JSON.stringify({ hook_event_name, ...where, ...call }));
    fs.closeSync(0);
    fs.openSync('payload');
    return skim(['hook']);
  }
  slim([])
    .then(() => slim(['--', ...build]))
    .then(() => skim(['run', '--report', '--', ...build]))
    .then(() => hook('PreToolUse'))
    .then(() => hook('PostToolUse'))
    .then(() => fs.writeFileSync(codePath, script.createCachedData()));
`;

export function cacheCode() {
  rmSync(join(dist, 'skim.code'), { force: true });
  const home = mkdtempSync(join(tmpdir(), 'skim-build-'));
  try {
    const env = { PATH: process.env.PATH, HOME: home, SKIM_HOME: home };
    const load = join(dist, '..', 'start', 'load.cjs');
    execFileSync(process.execPath, ['-e', warmUp, load], { cwd: home, env, input: 'hi\n', stdio: 'pipe' });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
