import { isKeyed, pathTo, type Value } from './value.ts';

/** The scalars that stand at one path in many records, such as `.items[].status`, with the paths below it. */
export class Column {
  /** In order of first appearance. */
  readonly counts = new Map<string, number>();
  /** How many values stand here, scalar or not. */
  size = 0;
  readonly children = new Map<string | undefined, Column>();
  readonly path: string;

  constructor(path = '') {
    this.path = path;
  }

  /** The column of a field, or with no key that of the items of a list. */
  child(key?: string): Column {
    let column = this.children.get(key);
    if (!column) {
      column = new Column(key === undefined ? `${this.path}[]` : pathTo(this.path, key));
      this.children.set(key, column);
    }
    return column;
  }

  add(value: Value): this {
    this.size++;
    if (typeof value === 'string') this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    else if (Array.isArray(value) || isKeyed(value)) for (const item of value.values()) this.child().add(item);
    else for (const [key, inner] of value) this.child(key).add(inner);
    return this;
  }

  /** This column and those below it that hold scalars, the shallowest first. */
  leaves(): Column[] {
    const all: Column[] = [this];
    for (const column of all) for (const child of column.children.values()) all.push(child);
    return all.filter((column) => column.counts.size > 0);
  }

  /** The values from least to greatest, if all but the nulls are numbers. */
  numbers(): string[] | undefined {
    const values = [...this.counts.keys()].filter((value) => value !== 'null');
    if (values.length === 0 || !values.every((value) => /^-?\d+(\.\d+)?$/.test(value))) return undefined;
    return values.sort((a, b) => Number(a) - Number(b));
  }
}
