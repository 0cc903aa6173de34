import { plural } from '../../facts/text.ts';
import { sum } from './text.ts';

export interface Entry {
  /** A directory that is listed for its own sake ends with a separator. */
  path: string;
  /** Shown after the name, such as a size. */
  note?: string;
}

interface Directory {
  /** With its closing separator; empty for the root. */
  path: string;
  files: { name: string; note: string }[];
  note?: string;
  children: Map<string, Directory>;
  /** The entries at or below it. */
  count: number;
}

/** One name in a directory's row: a file, or a subdirectory that may get a row of its own. */
interface Item {
  text: string;
  count: number;
  directory?: Directory;
}

const markChars = 24;
const directoryAt = (path: string): Directory => ({ path, files: [], children: new Map(), count: 0 });
const quoted = (name: string) => (name.includes(' ') ? `"${name}"` : name);

function treeOf(entries: Entry[]): Directory {
  const root = directoryAt('');
  for (const { path, note = '' } of entries) {
    let directory = root;
    root.count++;
    for (const name of path.match(/[^/\\]*[/\\]|[^/\\]+/g) ?? []) {
      if (!name.endsWith('/') && !name.endsWith('\\')) {
        directory.files.push({ name, note });
        break;
      }
      if (!directory.children.has(name)) directory.children.set(name, directoryAt(directory.path + name));
      directory = directory.children.get(name)!;
      directory.count++;
    }
    if (directory.path === path) directory.note = note;
  }
  return root;
}

/** Skips down a chain of directories that each hold only the next. */
function branching(directory: Directory): Directory {
  while (directory.files.length === 0 && directory.children.size === 1) {
    directory = directory.children.values().next().value!;
  }
  return directory;
}

function itemsOf(parent: Directory): Item[] {
  const directories = [...parent.children.values()].map((child): Item => {
    const directory = branching(child);
    const name = directory.path.slice(parent.path.length);
    if (directory.children.size === 0 && directory.files.length < 2) {
      const [file] = directory.files;
      return { text: quoted(name + (file?.name ?? '')) + (file?.note ?? directory.note ?? ''), count: child.count };
    }
    return { text: `${quoted(name)}(${child.count})`, count: child.count, directory };
  });
  return [...directories, ...parent.files.map(({ name, note }) => ({ text: quoted(name) + note, count: 1 }))];
}

const rowChars = (directory: Directory, items: Item[]) =>
  (directory.path + (directory.note ?? '')).length + 4 + sum(items, (item) => item.text.length + 1);

/** As many items as fit, then a count of the entries that the others stand for. */
function shortened(items: Item[], chars: number): Item[] {
  const end = items.findIndex((item) => (chars -= item.text.length + 1) < markChars);
  if (end < 0) return items;
  const count = sum(items.slice(end), (item) => item.count);
  return [...items.slice(0, end), { text: `[… ${count} more]`, count }];
}

/** Opens directories a level at a time, the cheapest first, while their rows fit. */
function openDirectories(top: Directory, chars: number): Map<Directory, Item[]> {
  const opened = new Map<Directory, Item[]>();
  let level: { directory: Directory; named: number }[] = [{ directory: top, named: 0 }];
  while (level.length > 0) {
    const rows = level
      .map(({ directory, named }) => ({ directory, named, items: itemsOf(directory) }))
      .map((row) => ({ ...row, cost: rowChars(row.directory, row.items) - row.named }))
      .sort((a, b) => a.cost - b.cost);
    level = [];
    for (const [index, { directory, named, cost, items: all }] of rows.entries()) {
      let items = all;
      if (cost > chars) {
        const share = chars / (rows.length - index) - directory.path.length;
        if (share < 4 * markChars && directory !== top) continue;
        items = shortened(all, share);
      }
      chars -= rowChars(directory, items) - named;
      opened.set(directory, items);
      for (const item of items)
        if (item.directory) level.push({ directory: item.directory, named: item.text.length + 1 });
    }
  }
  return opened;
}

/** A row for each directory, `path/: name name sub/(12)`, where `sub/` holds 12 entries that did not fit. */
export function byDirectory(entries: Entry[], chars: number): string[] {
  const root = treeOf(entries);
  const fork = branching(root);
  const top = fork.files.length + fork.children.size > 0 ? fork : root;
  const opened = openDirectories(top, chars - 2 * markChars);
  const rows: string[] = [];
  let unnamed = 0;
  for (const pending = [top]; pending.length > 0;) {
    const directory = pending.pop()!;
    const items = opened.get(directory)!;
    const isOpen = (item: Item) => item.directory !== undefined && opened.has(item.directory);
    const inline = items.filter((item) => !isOpen(item));
    unnamed += sum(inline, (item) => (item.directory ? item.count : 0));
    const names = inline.map((item) => item.text).join(' ');
    const joins =
      !directory.note && (!directory.path || (inline.length === 1 && !(directory.path + names).includes(' ')));
    if (names || directory.note)
      rows.push(joins ? directory.path + names : `${directory.path}${directory.note ?? ''}: ${names}`.trimEnd());
    for (const item of items.filter(isOpen).reverse()) pending.push(item.directory!);
  }
  return unnamed > 0 ? [...rows, `[… ${plural(unnamed, 'name')}, counted as dir/(N)]`] : rows;
}
