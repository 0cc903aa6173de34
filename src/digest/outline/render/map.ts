import { plural } from '../../../facts/text.ts';
import type { MapOptions } from '../../../generated/policy.ts';
import type { Focus, LineRange } from '../../types.ts';
import { clip, rowsOf } from '../source.ts';
import type { Outline } from '../types.ts';
import { bodiesOf } from './bodies.ts';
import { withGaps } from './gaps.ts';
import { shed } from './shed.ts';

/** Every name in code is worth its bytes. In data, the keys past a share of the file's size are not. */
const leastForData = 1500;

function importsRow(imports: string[], chars: number): string {
  let length = 0;
  const shown = imports.filter((name) => (length += name.length + 2) <= chars);
  const more = imports.length - shown.length;
  return ['imports:', shown.join(', '), more > 0 && `[… ${more} more]`].filter(Boolean).join(' ');
}

function headOf({ language, lines, about, imports = [], byLines }: Outline, chars: number, share: number): string {
  const method = byLines ? ', did not parse in full: some ranges are from indentation' : '';
  return [
    `Map of the file, not its text (${language}, ${plural(lines, 'line')}${method})`,
    about && clip(about, chars >> 1),
    imports.length > 0 && importsRow(imports, Math.max(80, share >> 3)),
  ]
    .filter(Boolean)
    .join('\n');
}

/** A file's map, and the ranges that it carries verbatim; undefined if `chars` has no room for one. */
export function renderMap(
  outline: Outline,
  content: string,
  options: MapOptions,
  focus: Focus = { names: [], lines: [] },
): { text: string; shown: LineRange[] } | undefined {
  const rows = rowsOf(content);
  const share = Math.min(options.chars, Math.floor(content.length * options.share));
  const chars = outline.data ? Math.min(options.chars, Math.max(share, leastForData)) : options.chars;
  const head = headOf(outline, chars, share);
  const used = Buffer.byteLength(head) + 1;
  const symbols = shed(withGaps(outline.symbols, rows), chars - used, share - used);
  if (symbols === undefined) return undefined;
  const { texts, shown } = bodiesOf(outline.symbols, rows, focus, options.bodyChars);
  return { text: [head, symbols, ...texts].join('\n'), shown };
}
