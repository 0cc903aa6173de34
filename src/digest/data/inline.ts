import { plural } from '../../facts/text.ts';
import { clip, firstRows } from '../listing/text.ts';
import { keyText, type Value } from './value.ts';

/** A value on one line, in about `chars` characters, with scalars cut to `width`. No field takes all the room. */
export function inline(value: Value, chars: number, width: number): string {
  if (typeof value === 'string') return clip(value, width);
  const isList = Array.isArray(value);
  const size = isList ? value.length : value.size;
  const parts: string[] = [];
  for (const [key, inner] of value.entries()) {
    // A long list of records is sampled, so that it does not take the room of the fields after it.
    if (chars < 0 || (isList && size > 12 && parts.length === 2 && chars < Infinity && typeof inner !== 'string'))
      break;
    const share = isList || parts.length === size - 1 ? chars : chars * 0.7;
    parts.push((isList ? '' : `${keyText(key as string)}:`) + inline(inner, share - 30, width));
    chars -= parts.at(-1)!.length + 1;
  }
  if (parts.length < size) parts.push(`[… ${plural(size - parts.length, isList ? 'item' : 'key')}]`);
  return isList ? `[${parts.join(',')}]` : `{${parts.join(',')}}`;
}

/** The texts that fit in `chars`, one at least, and a count of the others. */
export function listed(texts: string[], chars: number, total = texts.length): string {
  const shown = texts.slice(0, firstRows(texts, chars).length || 1);
  return shown.join(', ') + (shown.length < total ? ` [… ${total - shown.length} more]` : '');
}
