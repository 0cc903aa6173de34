// ls -l, with or without -R, and find -ls.
import type { Entry } from './directories.ts';
import { type ListingReader, readEach } from './listing.ts';
import { groupBy } from './text.ts';

const row =
  /^ *(?:\d+ +){0,2}(?<mode>[-dlcbps][-rwxsStT]{9})[.+@]? +\d+ +(?<owner>\S+(?: +\S+)?) +(?<size>[\d.,]+[BKMGT]?) +(?<date>(?:\p{L}+\.? +\d+|\d+\.? +\p{L}+\.?) +(?:\d+:\d\d(?::\d\d \d{4})?|\d{4})|\d{4}-\d\d-\d\d(?: [\d:.]+(?: [+-]\d{4})?)?) (?<name>.+)$/u;

type Row = Record<'mode' | 'owner' | 'size' | 'date' | 'name', string>;

const squeezed = (text: string) => text.replace(/ +/g, ' ');

function commonest(values: string[]): string | undefined {
  return [...groupBy(values, (value) => value).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Says the usual mode, owner and date once, and gives each name its size and what is unusual about it. */
export const readLong: ListingReader = (lines) => {
  const rows = lines.map((line) => row.exec(line.text)?.groups as Row | undefined);
  const found = rows.filter((one) => one !== undefined);
  const modeOf = (type: string) => commonest(found.map(({ mode }) => mode).filter((mode) => mode.startsWith(type)));
  const owner = commonest(found.map((one) => squeezed(one.owner)));
  const usual = [modeOf('-'), modeOf('d'), owner, commonest(found.map(({ date }) => squeezed(date)))].filter(Boolean);
  let directory = '';
  const { groups, others } = readEach(lines, (text, index): Entry | null | undefined => {
    const one = rows[index];
    if (!one) {
      if (/^total [\d.,]+\w?$/.test(text)) return null;
      if (!text.endsWith(':') || !lines[index + 1]?.text.startsWith('total ')) return undefined;
      directory = `${text.slice(0, -1).replace(/\/$/, '')}/`;
      return null;
    }
    const [name, target] = one.mode.startsWith('l') ? one.name.split(' -> ') : [one.name];
    const unusual = [one.date, target ? '' : one.mode, one.owner]
      .map(squeezed)
      .filter((part) => part && !usual.includes(part));
    const isDirectory = one.mode.startsWith('d');
    const note = [...(isDirectory ? [] : [target ? `-> ${target}` : one.size]), ...unusual].join(' ');
    const path = directory + name + (isDirectory && !name!.endsWith('/') ? '/' : '');
    return { path, note: note && `(${note})` };
  });
  return { groups: [{ ...groups[0]!, legend: `name(size), ${usual.join(' ')} unless given` }], others };
};
