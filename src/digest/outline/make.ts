// Makes a file's outline: by its grammar as far as that goes, and by line patterns for the rest.
import { withinTime } from '../../facts/time-limit.ts';
import { aboutOf } from './about.ts';
import { isMinified, readMinified } from './data/minified.ts';
import type { Language } from './language.ts';
import { common } from './lines/common.ts';
import { scan } from './lines/scan.ts';
import { nest } from './nest.ts';
import { languageOf } from './recognise.ts';
import { repair } from './repair.ts';
import { type Source, sourceOf } from './source.ts';
import { type Embedded, extract } from './tree/extract.ts';
import { withTree } from './tree/runtime.ts';
import type { Contents, Findings, Outline } from './types.ts';

const limitMs = 2500;
const maxParsedChars = 1_000_000;
/** Of the time that is left, so that line patterns still get their turn. */
const parserShare = 0.6;

const timeLeft = (deadline: number, share = 1) => Math.max(1, Math.floor((deadline - performance.now()) * share));

async function findEmbedded({ extension, from, to, linesBefore }: Embedded, { text }: Source, deadline: number) {
  const source = sourceOf(text.slice(from, to));
  if (isMinified(source)) return { found: [], imports: [] };
  const { found, imports } = await find(languageOf(`.${extension}`, '')!, source, deadline);
  for (const symbol of found) {
    for (const line of ['start', 'end', 'at'] as const) symbol[line] += linesBefore;
    symbol.lead &&= symbol.lead + linesBefore;
    symbol.from += from;
    symbol.to += from;
  }
  return { found, imports };
}

async function find(language: Language, source: Source, deadline: number): Promise<Findings & { byLines?: boolean }> {
  const { grammar, unparsed, lines = common } = language;
  const blanked = (text: string) => (unparsed ? text.replace(unparsed, (match) => match.replace(/./g, ' ')) : text);
  const parsed =
    grammar && source.text.length <= maxParsedChars
      ? await withTree(grammar, blanked(source.text), timeLeft(deadline, parserShare), (root) =>
          extract(root, language, source),
        )
      : undefined;
  if (!parsed) return { ...withinTime(timeLeft(deadline), () => scan(lines, source)), byLines: Boolean(grammar) };

  const { kept, added } = parsed.hasError
    ? withinTime(timeLeft(deadline), () => repair(parsed.found, scan(lines, source).found, source.rows))
    : { kept: parsed.found, added: [] };
  const parts: Findings[] = [{ found: [...kept, ...added], imports: parsed.imports }];
  for (const embedded of parsed.embedded) {
    if (performance.now() < deadline) parts.push(await findEmbedded(embedded, source, deadline));
  }
  return {
    found: parts.flatMap(({ found }) => found),
    imports: parts.flatMap(({ imports }) => imports),
    byLines: added.length > 0,
  };
}

async function readCode(language: Language, source: Source, deadline: number): Promise<Contents | undefined> {
  const { found, imports, byLines } = await find(language, source, deadline);
  const symbols = nest(found, source.rows, language.clauses);
  if (!symbols[0]) return undefined;
  const about = language.summary?.(symbols, source.rows) ?? aboutOf(source.rows.slice(0, symbols[0].start - 1));
  return { about, imports: [...new Set(imports)], symbols, byLines };
}

/** Undefined if the file has nothing to list. Throws if that takes too long. */
export async function makeOutline(language: Language, content: string): Promise<Outline | undefined> {
  const deadline = performance.now() + limitMs;
  const source = sourceOf(content);
  const read = language.minifies && isMinified(source) ? readMinified : language.read;
  const contents = read
    ? withinTime(timeLeft(deadline), () => read(source))
    : await readCode(language, source, deadline);
  return contents && { language: language.name, lines: source.rows.length, data: language.data, ...contents };
}
