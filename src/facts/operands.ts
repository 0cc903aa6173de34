// Tells the files among a program's arguments from its pattern or script, and from the values of its options.

interface Syntax {
  /** Its options whose value is the next word, and no file that it reads. */
  valued?: RegExp;
  /** Its options that give the pattern or script, which is otherwise the first operand. */
  script?: RegExp;
}

const search: Syntax = {
  valued:
    /^(-[ABCmgtTdj]|--(i?glob|type(-not)?|include|exclude(-dir)?|(after-|before-)?context|max-(count|depth|columns)|sort))$/,
  script: /^(-[a-zA-Z]*e|--regexp)$/,
};
const slice: Syntax = { valued: /^(-[nc]|--(lines|bytes))$/ };
const query: Syntax = { valued: /^--indent$/, script: /^--expression$/ };

const syntaxes = new Map<string, Syntax>([
  ...['cat', 'bat', 'nl', 'less', 'more'].map((name): [string, Syntax] => [name, {}]),
  ...['grep', 'egrep', 'fgrep', 'rg'].map((name): [string, Syntax] => [name, search]),
  ['head', slice],
  ['tail', slice],
  ['sed', { script: /^(-[a-zA-Z]*e|--expression)$/ }],
  ['awk', { valued: /^-[Fv]$/, script: /^(-e|--source)$/ }],
  ['jq', query],
  ['yq', query],
]);

export interface Operands {
  scripts: string[];
  paths: string[];
}

function operandsOf(args: string[], { valued, script }: Syntax): Operands {
  const scripts: string[] = [];
  const paths: string[] = [];
  let hasOptions = true;
  let isScriptGiven = script === undefined;
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    if (!hasOptions || !word.startsWith('-')) paths.push(word);
    else if (word === '--') hasOptions = false;
    else if (script?.test(word)) scripts.push(args[++at] ?? '');
    else if (valued?.test(word)) at++;
    else if (/^(-f|--(from-)?file(=.*)?|--(regexp|expression)=.*|--files)$/.test(word)) isScriptGiven = true;
  }
  return { scripts: isScriptGiven || scripts.length > 0 ? scripts : paths.splice(0, 1), paths };
}

/** Of grep, or of any program that is called like it. */
export const searchOperandsOf = (argv: string[]): Operands =>
  operandsOf(argv.slice(argv[0] === 'git' ? argv.indexOf('grep') + 1 : 1), search);

/** The files and folders that a command prints or searches, as they were written. */
export function filesReadBy([program = '', ...args]: string[]): string[] {
  const syntax = syntaxes.get(program);
  return syntax ? operandsOf(args, syntax).paths : [];
}
