// Starts the bundle, or says why it cannot. Old versions of Node must be able to parse this file.
const fs = require('fs');
const path = require('path');

const plugin = path.dirname(__dirname);
const isBuilt = () => fs.existsSync(path.join(plugin, 'dist', 'complete'));

/**
 * Tells the user by whichever route skim was started.
 * @param {string | undefined} command
 * @param {string} cause
 */
function refuse(command, cause) {
  const notice = `skim cannot run: ${cause}`;
  if (command === 'serve') {
    require('readline')
      .createInterface({ input: process.stdin })
      .on('line', (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, reply: null, notice })));
  } else if (command === 'hook') {
    let payload = '';
    process.stdin
      .on('data', (piece) => (payload += piece))
      .on('end', () => isUnannounced(payload) && console.log(JSON.stringify({ systemMessage: notice })));
  } else {
    console.error(notice);
    process.exitCode = 1;
  }
}

/**
 * True at the start of a conversation in which no mod will say so.
 * @param {string} payload
 */
function isUnannounced(payload) {
  const modSession = process.env.SKIM_MOD_SESSION;
  return /"hook_event_name":\s*"SessionStart"/.test(payload) && !(modSession && payload.includes(modSession));
}

/** @param {string | undefined} command */
function obstacle(command) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major * 1000 + minor < 20019) return `it needs Node 20.19 or later, and this is ${process.versions.node}.`;
  return isBuilt() ? undefined : require('./first-build.cjs')(plugin, isBuilt, command === 'serve');
}

/** @param {'skim' | 'slim'} program */
module.exports = (program) => {
  const args = process.argv.slice(2);
  const command = program === 'skim' ? args[0] : undefined;
  const cause = obstacle(command);
  if (cause) refuse(command, cause);
  else require('./load.cjs')[program](args);
};
