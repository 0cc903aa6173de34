import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Claude Code's own folder. */
export const claudeDir = (): string => resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'));

/** A path inside skim's folder. */
export const homePath = (...parts: string[]): string =>
  resolve(process.env.SKIM_HOME || join(claudeDir(), 'skim'), ...parts);

export const configPath = (): string => homePath('config.json');

export const trustPath = (): string => homePath('trust.json');
