import type { CommandLine } from '../facts/command.ts';

const hasSubcommands = /^(git|gh|go|cargo|npm|pnpm|yarn|bun|docker|kubectl|mise|make|dotnet|uv|pip)$/;

/** What a rule would call this command. It holds none of the arguments. */
export function commandName(line: CommandLine | undefined): string {
  const [program, next = ''] = line?.writer?.argv ?? [];
  if (!program) return '(several commands)';
  return hasSubcommands.test(program) && /^[a-z][a-z-]*$/.test(next) ? `${program} ${next}` : program.slice(0, 40);
}
