// Finds symbols by line patterns: for formats with no grammar, and for what a grammar cannot parse.
import type { LineSyntax } from '../language.ts';
import { blockName, briefName, signatureOf, type Source, unquote } from '../source.ts';
import type { Findings, Found } from '../types.ts';
import { continued, endLines, type Opening } from './endings.ts';

const everywhere = (pattern: RegExp, start = '') => new RegExp(`${start}(?:${pattern.source})`, `${pattern.flags}gm`);

/** The text at the same length, with the later lines of long comments and strings filled in. */
function masked(text: string, opaque?: RegExp[]): string {
  if (!opaque) return text;
  // An opening that is never closed hides nothing, and ends the search: trying each later one would take quadratic time.
  const sources = opaque.map(({ source }) => source.replace(/(?<=\[\^\]\*\?).+/, (close) => `(?:${close}|$(?![^]))`));
  return text.replace(new RegExp(sources.join('|'), 'gm'), (match) =>
    match.endsWith('\n') && text.endsWith(match)
      ? match
      : match.replace(/\n.+/g, (row) => '\n'.padEnd(row.length, continued)),
  );
}

function offsetsOf(rows: string[]): Uint32Array {
  const offsets = new Uint32Array(rows.length + 1);
  rows.forEach((row, index) => (offsets[index + 1] = offsets[index]! + row.length + 1));
  return offsets;
}

function openingsOf(code: string, offsets: Uint32Array, syntax: LineSyntax): Opening[] {
  const byLine = new Map<number, Opening>();
  for (const [kind, pattern, ending = 'indent'] of syntax.rules) {
    let line = 1;
    const lineAt = (offset: number) => {
      while (offsets[line]! <= offset) line++;
      return line;
    };
    for (const { index, 0: match, groups = {} } of code.matchAll(everywhere(pattern, '^'))) {
      const [start, at] = [lineAt(index), lineAt(index + match.length - 1)];
      if (!byLine.has(at)) byLine.set(at, { start, at, kind, ending, groups });
    }
  }
  return [...byLine.values()].sort((a, b) => a.start - b.start);
}

export function scan(syntax: LineSyntax, { text, rows }: Source): Findings {
  const code = masked(text, syntax.opaque);
  const codeRows = code === text ? rows : code.split('\n', rows.length);
  const offsets = offsetsOf(rows);
  const openings = openingsOf(code, offsets, syntax);

  const leadOf = (start: number): number => {
    for (let line = start - 1; line > 0; line--) {
      const row = codeRows[line - 1]!;
      if (row.startsWith(continued) || (row === '' && line < start - 1 && codeRows[line]!.startsWith(continued)))
        continue;
      if (!syntax.leading?.test(row)) break;
      start = line;
    }
    return start;
  };
  const omit = syntax.omit && everywhere(syntax.omit);
  const leads = openings.map(({ start }) => leadOf(start));
  const ends = endLines(openings, leads, codeRows, syntax);
  const found = openings.map(({ start, at, kind, ending, groups }, index): Found => {
    const end = ends[index]!;
    const name = omit ? groups.name!.replace(omit, '') : groups.name!.trim();
    return {
      name: kind === 'block' ? blockName(name) : briefName(unquote(name)),
      kind: groups.kind?.toLowerCase() ?? kind,
      owner: groups.owner,
      detail: groups.detail,
      signature: ending === 'next' || kind === 'block' || groups.detail ? undefined : signatureOf(rows[at - 1]!),
      start,
      end,
      at,
      lead: leads[index],
      from: offsets[start - 1]!,
      to: offsets[end]! - 1,
    };
  });
  const imports = syntax.imports ? [...code.matchAll(everywhere(syntax.imports, '^'))] : [];
  return { found, imports: imports.map((match) => briefName(unquote(match[1]!))) };
}
