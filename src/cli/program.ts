// The table of commands. Each is one file, loaded when it is run, whose default export returns the exit code.
import type { Command } from 'commander';
import { checked, parseInto, programNamed, withUsage } from './parse.ts';
import { pipeCommands, wholeNumberOf } from './pipe/commands.ts';

/** Takes the command's arguments, then its options. */
type Loader = () => Promise<{ default: (...args: never[]) => Promise<number> }>;

const wholeNumber = checked(wholeNumberOf);

const configExamples = `
Examples:
  skim config set read_max_lines 500
  skim config set passthrough_globs '**/*.md' 'db/**'
  skim config set presets thrifty
  skim config unset presets`;

export async function runProgram(args: string[]): Promise<number> {
  let exitCode = 0;
  const program = programNamed('skim').description(
    "Keeps whole files, wide searches and noisy command output out of a coding agent's context.",
  );
  const add = (parent: Command, usage: string, description: string, load: Loader) =>
    parent
      .command(usage)
      .description(description)
      .action(async (...given) => void (exitCode = await (await load()).default(...(given as never[]))));

  program.commandsGroup('Setting up:');
  add(program, 'install', 'load skim into Claude Code, by the route that suits it', () => import('./install.ts'))
    .option('--hooks', 'use command hooks, where mods are barred')
    .option('--dry-run', 'say what would change, and change nothing');
  add(program, 'uninstall', 'undo `skim install`', () => import('./uninstall.ts')).option(
    '--dry-run',
    'say what would change, and change nothing',
  );
  add(program, 'demo', 'show a before and after, with no Claude Code and no key', () => import('./demo.ts'));
  add(program, 'doctor', 'check the installation, the policies and the store', () => import('./doctor.ts'));
  add(
    program,
    'config [args...]',
    'show the settings; get KEY, set KEY VALUE, unset KEY',
    () => import('./config.ts'),
  ).addHelpText('after', configExamples);
  for (const name of ['on', 'off']) {
    add(program, name, `switch skim ${name}`, async () => ({
      default: async () => (await import('./switch.ts')).default(name === 'on'),
    }));
  }

  program.commandsGroup('Savings:');
  const sessionModel = ['--session-model <model>', "price at this model, not the conversation's own"] as const;
  const turns = ['--turns <n>', 'the turns that send a result again after the first', wholeNumber] as const;
  const json = ['--json', 'print JSON'] as const;
  const gathered = (value: string, earlier: string[] = []) => [...earlier, value];
  add(program, 'stats', 'show what skim has saved, net of what it cost', () => import('./stats.ts'))
    .option(...sessionModel)
    .option(...turns)
    .option('--since <when>', 'a date, or a span such as 12h, 7d or 2w')
    .option(...json);
  add(program, 'explain', 'show the latest decisions, and why', () => import('./explain.ts'))
    .option('-n, --last <n>', 'how many', wholeNumber, 15)
    .option(...json);
  add(program, 'bench <file>', 'price digesting a file against reading it', () => import('./bench.ts'))
    .option(...sessionModel)
    .option(...turns)
    .option('--context <tokens>', "the conversation's size", wholeNumber)
    .option(...json);
  add(
    program,
    'replay [paths...]',
    'price the policies on transcripts, your own by default',
    () => import('./replay.ts'),
  )
    .option('--preset <name>', 'switch a preset on', gathered)
    .option('--policy <path>', "try this policy in the place of the repository's", gathered)
    .option(...json);

  program.commandsGroup('In any shell:');
  for (const name of ['filter', 'run'] as const) {
    const command = pipeCommands[name];
    withUsage(add(program, name, command.description, command.load), command);
  }

  add(program, 'map <file>', "list a file's symbols with their line ranges", () => import('./map.ts')).option(
    '--json',
    'every symbol, as a flat list',
  );
  add(program, 'cat <file>', 'print a file unchanged', () => import('./cat.ts'));

  program.commandsGroup('Inside Claude Code:');
  add(
    program,
    'compact',
    'retire old results; works as /skim compact, inside Claude Code',
    () => import('./compact.ts'),
  );
  add(program, 'hook', 'answer a command hook of Claude Code', () => import('./hook.ts'));

  program.commandsGroup('Policies:');
  const policy = program.command('policy').description('write, check and test policies');
  add(policy, 'test [paths...]', 'run the tests in policy files', () => import('./policy/test.ts'))
    .option('--built-in', 'run the tests of the policies that ship with skim')
    .option('--show', 'print what the agent would see in each test');
  add(
    policy,
    'check [paths...]',
    'report errors, and rules that can never be reached',
    () => import('./policy/check.ts'),
  );
  add(
    policy,
    'list [paths...]',
    'print the rules in the order in which they are tried',
    () => import('./policy/list.ts'),
  );
  add(
    policy,
    'explain [paths...]',
    'show the facts of a call, and why each rule did or did not match',
    () => import('./policy/explain.ts'),
  )
    .option('--command <line>', 'a Bash call')
    .option('--path <file>', 'a Read of this file')
    .option('--tool <name>', 'another tool')
    .option('--input <json>', "the tool's input")
    .option('--output <file>', 'a file that holds the output; - for standard input')
    .option('--exit-code <n>', "the command's exit code", wholeNumber)
    .option('--phase <phase>', 'call, result or aged')
    .option('--all', 'also list the rules for other tools and commands');
  add(policy, 'init [path]', 'write a first policy, with a test', () => import('./policy/init.ts')).option(
    '--user',
    "in the user's folder, for every repository",
  );
  add(
    policy,
    'trust [path]',
    "show a repository's policy and let all of it apply",
    () => import('./policy/trust.ts'),
  ).option('--yes', 'do not ask');

  program.commandsGroup('Help:').helpCommand('help [command]', "show a command's options");

  return (await parseInto(program, args)) ?? exitCode;
}
