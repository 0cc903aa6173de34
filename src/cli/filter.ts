import { digestStdin } from './pipe/from-stdin.ts';

interface Options {
  command?: string;
  exitCode?: number;
  report?: boolean;
}

export default function filter({ command = '', exitCode, report }: Options): Promise<number> {
  return digestStdin({ name: 'skim', command }, { exitCode, reportAs: report ? 'skim' : undefined });
}
