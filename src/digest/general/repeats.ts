import type { Cuts } from './cuts.ts';
import type { Survey } from './survey.ts';

const [fewestLines, fewestChars, mostLines] = [3, 160, 20_000];

/** Cuts each stretch that says again, to the letter, what an earlier one said: a second trace, a recursion. */
export function cutRepeats({ lines, roles }: Survey, cuts: Cuts, mayCut: (index: number) => boolean): void {
  const left: number[] = [];
  for (let index = 0; index < lines.length && left.length < mostLines; index++) {
    if (!cuts.has(index) && roles[index] !== 'blank') left.push(index);
  }
  const seen = new Map<string, number>();
  const textAt = (nth: number) => lines[left[nth]!]!.text;
  const isFree = (nth: number) => nth < left.length && roles[left[nth]!] !== 'mark' && mayCut(left[nth]!);
  for (let nth = 0; nth < left.length; nth++) {
    if (!isFree(nth)) continue;
    const earlier = seen.get(textAt(nth));
    if (earlier === undefined) {
      seen.set(textAt(nth), nth);
      continue;
    }
    let [length, chars] = [0, 0];
    while (isFree(nth + length) && textAt(nth + length) === textAt(earlier + length))
      chars += textAt(nth + length++).length;
    if (length < fewestLines || chars < fewestChars) continue;
    const start = left[nth]!;
    const mark = cuts.mark(start, earlier === nth - 1 ? 'identical' : 'lines as above');
    cuts.take(start, left[nth + length - 1]! + 1, mark);
    nth += length - 1;
  }
}
