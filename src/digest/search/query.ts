import { basename } from 'node:path';
import { searchOperandsOf } from '../../facts/operands.ts';
import type { DigestContext } from '../types.ts';

export interface Query {
  /** The pattern's literal words, in lower case. The pattern itself is in another dialect, and is never run. */
  words: string[];
  /** The file or directory searched, if there was just one. */
  target?: string;
  mayBeNumbered: boolean;
}

export function queryOf({ argv = [], input }: DigestContext): Query {
  const { scripts: patterns, paths } =
    typeof input.pattern === 'string'
      ? { scripts: [input.pattern], paths: typeof input.path === 'string' ? [input.path] : [] }
      : searchOperandsOf(argv);
  const literal = patterns.join(' ').replace(/\\[a-zA-Z]/g, ' ');
  // The other tools may be told to number lines by a file of settings.
  const isGrep = /^[ef]?grep$/.test(basename(argv[0] ?? ''));
  return {
    words: literal.toLowerCase().match(/[\p{L}_$][\p{L}\w]+/gu) ?? [],
    target: paths.length === 1 ? paths[0] : undefined,
    mayBeNumbered: !isGrep || argv.some((word) => /^(-[a-zA-Z]*n|--line-number)/.test(word)),
  };
}
