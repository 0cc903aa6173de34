import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The folder that holds package.json, src/ and policies/. */
export const root = join(import.meta.dirname, '..', '..');

/** In a marketplace install, the plugin's folder is the root and holds copies of the sources. */
export const dist = join(existsSync(join(root, 'plugin')) ? join(root, 'plugin') : root, 'dist');

export const generated = join(root, 'src', 'generated');
