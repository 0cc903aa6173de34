// Line patterns that fit many languages.
import type { LineRule, LineSyntax } from '../language.ts';

const modifiers =
  /[ \t]*(?:(?:@\w+|export|default|declare|pub(?:\(\w+\))?|public|private|protected|internal|fileprivate|open|static|final|abstract|sealed|partial|override|virtual|async|suspend|inline|unsafe|extern|const|local|data|case|mutable|mutating|implicit|typedef|enum|class(?= func)) +){0,6}/
    .source;

const keywordRules: LineRule[] = [
  ['impl', /[ \t]*(?:unsafe )?impl(?:<.*?>)? +(?<name>[^{\n]*[^{\s])/],
  [
    'function',
    new RegExp(
      `${modifiers}(?:defp?|defmacrop?|fn|func|fun|function\\*?|macro) +(?:\\([^()\\n]*\\) *|<[^()\\n]*> +)?(?<owner>(?:\\w+[.:])+(?=\\w))?(?<name>[A-Za-z_$\\xC0-\\uFFFF][\\w$\\xC0-\\uFFFF]*[!?]?)`,
    ),
  ],
  [
    'type',
    new RegExp(
      `${modifiers}(?<kind>class|struct|interface|trait|enum|union|object(?! \\w+ *=)|protocol|extension|record|module|defmodule|type|message|service|input)(?:<[^\\n{]*?>)? +(?:[A-Z_]{3,} +(?=[A-Z]))?(?<name>[A-Za-z_][\\w.]*)(?![\\w.]| *[*;,)]| +\\w+ *[;=[,)])`,
    ),
  ],
];

const lineComment = /^\s*(?:\/\/|\/\*|#(?:[ #[]|$)|--|@\w)/;

export const common: LineSyntax = {
  rules: keywordRules,
  opaque: [
    /"""[^]*?"""/,
    /'''[^]*?'''/,
    /"(?:[^"\\\n]|\\.)*"/,
    /'(?:[^'\\\n]|\\.)*'/,
    /`[^`]*`/,
    /\/\/.*/,
    /# .*/,
    /\/\*[^]*?\*\//,
    /#=[^]*?=#/,
  ],
  leading: lineComment,
  aside: /^\s*#/,
};

const notDefinition =
  '(?!(?:if|else|for|foreach|while|do|switch|case|catch|return|throw|new|using|lock|fixed|synchronized|try|await|sizeof|defined|function)\\b(?! [\\w<]+ \\w+\\())';
const returnType = '(?:[\\w[][\\w:<>,*&[\\]?. \\t]{0,160}?[ \\t*&])?';
const parameters = '\\((?:[^;{}()"\']|\\([^;()]{0,200}\\)){0,1000}\\)';
/** Qualifiers, a return type or initialisers; or the parameters' types, in old C. */
const beforeBody = '(?:[^;{}()=]{0,120}|\\s*:[^;{}]{0,600}|(?:\\n[ \\t]+\\w[^;{}()=\\n]*;.*)+\\n)';

/** `type name(parameters) {`, with the type perhaps on the line before. */
const cFunction: LineRule = [
  'function',
  new RegExp(
    `(?<![,(=&|]\\n)(?:\\w[\\w *]{0,80}\\n(?=\\w))?[ \\t]*${notDefinition}${returnType}(?<owner>(?:\\w+::)+)?${notDefinition}(?<name>~?[A-Za-z_$][\\w$]*)(?:<[\\w, ]+>)? ?(?=${parameters}${beforeBody}\\{)`,
  ),
];

/** For languages in which no keyword opens a function. */
export const cLike: LineSyntax = {
  ...common,
  rules: [cFunction, ...keywordRules],
  opaque: [/@"[^"]*(?:""[^"]*)*"/, /\bR"(\w*)\([^]*?\)\1"/, ...common.opaque!],
  aside: /^\s*(?:#|(?:\w+ )?\w+:\s*(?:$|\/[/*]))/,
};
