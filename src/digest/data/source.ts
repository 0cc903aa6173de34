import type { Line } from '../lines.ts';
import { plain } from '../listing/text.ts';
import type { Found } from './value.ts';

/** curl draws its meter on stderr, so a row of it can land in the middle of a value. */
const meterRow = /\r *\d+(?: +[\d.]+[kMGT]?){7}(?: +[-:\d]{7,8}){3} [ \d.kMGT]{5}/g;
const meterHead = /^ +(?:% Total +% Received|Dload +Upload) /;

/** Lines as one text that a parser can read, and the way back from its offsets to lines. */
export class Source {
  readonly text: string;
  readonly #starts: { offset: number; line: Line }[] = [];
  readonly #marks: Line[] = [];

  constructor(lines: Line[]) {
    let [text, meter] = ['', 0];
    for (const line of lines) {
      if (line.cut) this.#marks.push(line);
      else if (meterHead.test(line.text)) meter++;
      else {
        const row = line.text.endsWith('\r') ? line.text.slice(0, -1) : line.text;
        const bare = meter > 0 ? row.replace(meterRow, '') : row;
        const endsInMeter = bare !== row && row.slice(-90).search(meterRow) >= 0 && /[\dkMGT]$/.test(row);
        this.#starts.push({ offset: text.length, line });
        text += plain(text ? bare : bare.replace(/^\ufeff/, '')) + (endsInMeter ? '' : '\n');
      }
    }
    if (meter > 0) this.#marks.push({ text: 'lines of progress meter', at: 0, cut: meter + 1 });
    this.text = text;
  }

  /** The lines in the gaps and the marks of earlier steps, and the number of the line where the data starts. */
  around(gaps: Found['gaps']): { others: Line[]; start: number } {
    let index = 0;
    const numberAt = (offset: number) => {
      while ((this.#starts[index + 1]?.offset ?? Infinity) <= offset) index++;
      return this.#starts[index]!.line.at;
    };
    const start = numberAt(gaps[0]![1]);
    index = 0;
    const others = gaps.flatMap(([from, to]) =>
      [...this.text.slice(from, to).matchAll(/[^\n]+/g)].map((row) => ({
        text: row[0],
        at: numberAt(from + row.index),
      })),
    );
    return { others: [...this.#marks, ...others].sort((a, b) => a.at - b.at), start };
  }
}
