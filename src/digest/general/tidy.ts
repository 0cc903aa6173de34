import { isBlank, isLoose, type Line } from '../lines.ts';
import { inHunks } from './hunks.ts';
import { looksLikeError } from './signals.ts';
import { isRedrawn, redrawsOf, withoutEscapes } from './terminal.ts';

const widestBar = 300;

/** The line as a terminal would leave it, but an error or a long text that was drawn over stays in front. */
export function settled(text: string): string {
  if (!isRedrawn(text)) return withoutEscapes(text).trimEnd();
  const states = redrawsOf(text);
  const last = states.pop()!;
  const error = looksLikeError(last) ? undefined : states.findLast(looksLikeError);
  const at = error ? states.lastIndexOf(error) : -1;
  return [...states.filter((state, nth) => nth === at || state.length > last.length + widestBar), last].join(' ');
}

/** Cleans lines without losing anything that they say. Those flagged `verbatim` lose only their colours. */
export function tidy(lines: Line[], repeats: number, verbatim: Uint8Array = inHunks(lines)): Line[] {
  const plain = lines.map((line, index) => {
    const text = line.cut ? line.text : verbatim[index] ? withoutEscapes(line.text) : settled(line.text);
    return text === line.text ? line : { ...line, text };
  });
  const result: Line[] = [];
  for (let index = 0; index < plain.length;) {
    const first = plain[index]!;
    const isRepeat = (at: number) => plain[at]?.text === first.text && isLoose(plain[at]!) && !verbatim[at];
    let run = 1;
    if (!first.cut && !verbatim[index]) while (isRepeat(index + run)) run++;
    const atEdge = index === 0 || index + run === plain.length;
    if (isBlank(first) && !verbatim[index]) result.push(...(atEdge ? [] : [first]));
    else if (run >= repeats) result.push(first, { text: 'identical', at: plain[index + 1]!.at, cut: run - 1 });
    else for (const line of plain.slice(index, index + run)) result.push(line);
    index += run;
  }
  return result;
}
