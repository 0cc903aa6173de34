// The full argument parser, which also gives help and words usage errors.
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../generated/names.ts';
import { messageOf } from '../store/log.ts';
import { type PipeCommand, pipeCommands } from './pipe/commands.ts';

export const programNamed = (name: string): Command =>
  new Command(name)
    .version(version)
    .showHelpAfterError('(--help shows the usage)')
    .enablePositionalOptions()
    .exitOverride();

/** Lets the parser name the option whose value `parse` refuses. */
export const checked =
  <T>(parse: (value: string) => T) =>
  (value: string): T => {
    try {
      return parse(value);
    } catch (error) {
      throw new InvalidArgumentError(messageOf(error));
    }
  };

/** Options after the first word of the command to run belong to that command. */
export function withUsage(command: Command, { operands, options }: PipeCommand): Command {
  if (operands) command.argument(operands).passThroughOptions();
  for (const [name, { value, help, parse }] of Object.entries(options)) {
    const option = command.createOption(value ? `--${name} <${value}>` : `--${name}`, help);
    command.addOption(parse ? option.argParser(checked(parse)) : option);
  }
  return command;
}

/** The code to exit with if the parser has answered by itself, with help or a usage error. */
export async function parseInto(program: Command, args: string[]): Promise<number | undefined> {
  try {
    await program.parseAsync(args, { from: 'user' });
    return undefined;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  }
}

export async function runSlim(args: string[]): Promise<number> {
  const { slim } = pipeCommands;
  const program = withUsage(programNamed('slim').description(slim.description), slim);
  return (await parseInto(program, args)) ?? (await slim.load()).default(program.args, program.opts());
}
