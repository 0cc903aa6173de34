import { digestCommand } from './pipe/from-command.ts';

export default function run(argv: string[], { report }: { report?: boolean }): Promise<number> {
  return digestCommand('skim', argv, report);
}
