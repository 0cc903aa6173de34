import type { Language } from '../language.ts';

const start = '[ \\t]*(?:\\[<.*?>\\] *)?';
const modifiers = '(?:(?:rec|inline|private|internal|public|mutable|val|\\[<.*?>\\]) +)*';
const name = "(?<name>``.+?``|[\\w']+|\\([^\\w\\s()]+\\)|\\(\\|[\\w|]+\\|\\))";
const rule = (keywords: string, rest = name) => new RegExp(`${start}${keywords} +${modifiers}${rest}`);

// Indentation is F#'s syntax, so line patterns do as well as its grammar, which is several times the size of any other.
export const fsharp: Language = {
  name: 'fsharp',
  extensions: ['fs', 'fsi', 'fsx'],
  lines: {
    rules: [
      ['module', rule('(?<kind>module|namespace)', '(?<name>[\\w.]+)')],
      ['class', rule('(?:type|and)', "(?<name>[A-Z][\\w']*)(?=(?:<.*?>)? *(?:private *)?\\()")],
      ['type', rule('(?:type|exception|and(?= +(?:\\[<|[A-Z])))')],
      ['method', rule('(?:static +)?(?:abstract(?: +member)?|member|override|default)', `(?:\\w+\\.)?${name}`)],
      ['function', rule('(?:let|and)', `${name}(?= +[^\\s=:,]|[(<])`)],
      ['val', rule('(?:let|val)')],
      ['test', /[ \t]*test(?:Case|List)?(?:Async)? +(?<name>".*?")/],
    ],
    opaque: [/"""[^]*?"""/, /"(?:[^"\\\n]|\\.)*"/, /\/\/.*/, /\(\*(?!\))[^]*?\*\)/],
    leading: /^\s*(?:\/\/|\[<.*>\]\s*$)/,
    aside: /^\s*#/,
    imports: /[ \t]*open +([\w.]+)/,
  },
};
