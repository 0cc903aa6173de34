// The words of a call that the agent must have learned somewhere.
const deepest = 8;

export function stringsIn(value: unknown, depth = 0): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null || depth > deepest) return [];
  return Object.values(value).flatMap((inner) => stringsIn(inner, depth + 1));
}

const wordPattern = /\w[\w-]+\w/g;

export const wordsOf = (text: string): string[] => text.match(wordPattern) ?? [];

/** snake_case, kebab-case, camelCase, a hash or a long number. */
const looksCoined = (word: string): boolean => /[_-]|[a-z][A-Z]|[A-Z]{2}[a-z]|\d[A-Za-z]|[A-Za-z]\d|\d{4}/.test(word);

/** A part of a path, a member, a file's name or a function that is called. */
const standsAsCode = (text: string, start: number, end: number): boolean =>
  /[./\\]/.test(text[start - 1] ?? '') || /^(?:[(/\\]|\.\w)/.test(text.slice(end, end + 2));

/** Paths and identifiers. Plain words count only in a search's pattern, since prose could come from anywhere. */
export function namesIn(input: Record<string, unknown>): Set<string> {
  const names = new Set(wordsOf(stringsIn(input.pattern).join(' ').replace(/\\./g, ' ')));
  for (const text of stringsIn(input)) {
    for (const { 0: word, index } of text.matchAll(wordPattern)) {
      if (looksCoined(word) || standsAsCode(text, index, index + word.length)) names.add(word);
    }
  }
  return names;
}

/** Where `word` stands in `text` as a whole word; -1 if nowhere. */
export function indexOfWord(text: string, word: string): number {
  let at = text.indexOf(word);
  while (at >= 0 && /\w/.test(`${text[at - 1] ?? ''}${text[at + word.length] ?? ''}`)) at = text.indexOf(word, at + 1);
  return at;
}
