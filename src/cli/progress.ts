import { bar, percent } from './figures.ts';

const width = 30;

/** A bar on standard error, if that is a terminal. */
export function progressTo(total: number): { advance: (by: number) => void; clear: () => void } {
  const draw = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let done = 0;
  let drawn = '';
  return {
    advance(by) {
      const share = Math.min(1, (done += by) / (total || 1));
      const text = `${bar(share, width).padEnd(width, '░')} ${percent(share, 0)} of ${Math.ceil(total / 1e6)} MB`;
      if (text !== drawn) draw((drawn = text));
    },
    clear: () => void draw(''),
  };
}
