const compiled = new Map<string, RegExp>();

/** Whether any of the patterns matches. `^` and `$` match at each line. */
export const matchesAny = (patterns: string[], text: string): boolean =>
  patterns.some((pattern) => {
    if (!compiled.has(pattern)) compiled.set(pattern, new RegExp(pattern, 'm'));
    return compiled.get(pattern)!.test(text);
  });

/** Whether a word matches a pattern in which `*` stands for any characters. */
export function matchesWord(pattern: string, word: string): boolean {
  if (!pattern.includes('*')) return pattern === word;
  const [first, ...parts] = pattern.split('*');
  const last = parts.pop()!;
  let at = word.startsWith(first!) ? first!.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : word.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && word.length - last.length >= at && word.endsWith(last);
}

const split = new Map<string, string[]>();

const isOption = (word: string): boolean => /^[-+]./.test(word);

/** Whether `argv` runs a command such as `git log -p`. Options, and what may be their values, can stand before a subcommand. */
export function matchesCommand(pattern: string, [program = '', ...args]: string[]): boolean {
  if (!split.has(pattern))
    split.set(
      pattern,
      pattern
        .trim()
        .replace(/^\S*\//, '')
        .split(/\s+/),
    );
  const [name = '', ...words] = split.get(pattern)!;
  if (!matchesWord(name, program)) return false;
  let at = 0;
  return words.every((word) => {
    if (isOption(word)) return args.some((arg) => matchesWord(word, arg) || arg.startsWith(`${word}=`));
    for (; at < args.length; at++) {
      if (matchesWord(word, args[at]!)) return ++at;
      if (!isOption(args[at]!) && !/^-(?!-no-|-$)[^=]+$/.test(args[at - 1] ?? '')) return false;
    }
    return false;
  });
}
