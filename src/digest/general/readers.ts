import { pipelinesOf, type Stage } from '../../facts/shell.ts';

/** Whether any pipeline of a command line starts with one of `readers`, such as `sed` or `git diff`, or asks for help. */
export function runsReader(command: string, readers: string[]): boolean {
  const named = readers.map((reader) => reader.split(' '));
  const isReader = ({ argv }: Stage) => {
    // What a loop or a condition runs is not parsed, so any of the line's words may be it.
    const words = argv.length > 0 ? argv : command.split(/[\s;&|()]+/);
    const programs = argv.length > 0 ? argv.slice(0, 1) : words;
    return (
      words.includes('--help') ||
      named.some(([program, ...rest]) => programs.includes(program!) && rest.every((word) => words.includes(word)))
    );
  };
  return pipelinesOf(command).some(([first]) => isReader(first!));
}
