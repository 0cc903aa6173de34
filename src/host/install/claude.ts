// Which Claude Code this machine has.
import { execa } from 'execa';

export const firstWithMods = '2.1.287';

export const isAtLeast = (version: string, least: string): boolean =>
  version.localeCompare(least, 'en', { numeric: true }) >= 0;

/** That of the conversation under `/skim`, else of `claude` on PATH. */
export async function claudeVersion(): Promise<string | undefined> {
  const asked = async () =>
    (await execa('claude', ['--version'], { reject: false, timeout: 10_000, stdin: 'ignore' })).stdout;
  return /\d+\.\d+\.\d+/.exec(process.env.SKIM_HOST_VERSION ?? (await asked()) ?? '')?.[0];
}
