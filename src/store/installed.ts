// The files that ship with skim.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

declare const SKIM_DIST: string;

/** Build output: the bundle, its libraries and the grammars. */
export const distDir: string = SKIM_DIST;

export const pluginDir = dirname(distDir);

/** A file or folder of the package's root. A marketplace install has only the plugin's folder, with copies inside it. */
export function packageFile(name: string): string {
  const beside = join(pluginDir, '..', name);
  return existsSync(join(pluginDir, '..', 'plugin', 'dist')) ? beside : join(pluginDir, name);
}
