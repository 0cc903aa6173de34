import type { Language } from './language.ts';
import { rowsOf } from './source.ts';
import { extract } from './tree/extract.ts';
import { withTree } from './tree/runtime.ts';
import type { Outline } from './types.ts';

const parseLimitMs = 1500;

export async function outlineCode(language: Language, content: string): Promise<Outline | undefined> {
  const rows = rowsOf(content);
  const text = `${rows.join('\n')}\n`;
  const deadline = performance.now() + parseLimitMs;
  const found = await withTree(language.grammar!, text, deadline, (root) => extract(root, { language, text, rows }));
  return found?.symbols.length ? { language: language.name, lines: rows.length, ...found } : undefined;
}
