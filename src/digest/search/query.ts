import { basename } from 'node:path';
import type { DigestContext } from '../types.ts';

export interface Query {
  /** The pattern's literal words, in lower case. The pattern itself is in another dialect, and is never run. */
  words: string[];
  /** The file or directory searched, if there was just one. */
  target?: string;
  mayBeNumbered: boolean;
}

const takesValue = /^(-[ABCmgtTfdj]|--(glob|type|include|exclude|exclude-dir|context|max-count|max-depth|sort))$/;

function operandsOf(argv: string[]): { patterns: string[]; paths: string[] } {
  const patterns: string[] = [];
  const paths: string[] = [];
  for (let index = argv[0] === 'git' ? argv.indexOf('grep') + 1 : 1; index < argv.length; index++) {
    const word = argv[index]!;
    if (/^(-[a-zA-Z]*e|--regexp)$/.test(word)) patterns.push(argv[++index] ?? '');
    else if (takesValue.test(word)) index++;
    else if (!word.startsWith('-')) paths.push(word);
  }
  return { patterns: patterns.length > 0 ? patterns : paths.splice(0, 1), paths };
}

export function queryOf({ argv = [], input }: DigestContext): Query {
  const { patterns, paths } =
    typeof input.pattern === 'string'
      ? { patterns: [input.pattern], paths: typeof input.path === 'string' ? [input.path] : [] }
      : operandsOf(argv);
  const literal = patterns.join(' ').replace(/\\[a-zA-Z]/g, ' ');
  // The other tools may be told to number lines by a file of settings.
  const isGrep = /^[ef]?grep$/.test(basename(argv[0] ?? ''));
  return {
    words: literal.toLowerCase().match(/[\p{L}_$][\p{L}\w]+/gu) ?? [],
    target: paths.length === 1 ? paths[0] : undefined,
    mayBeNumbered: !isGrep || argv.some((word) => /^(-[a-zA-Z]*n|--line-number)/.test(word)),
  };
}
