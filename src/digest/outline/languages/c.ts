import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

/** Through pointers, references and parentheses to the name that is declared. */
const declared =
  'declarator*:parenthesized_declarator :pointer_declarator declarator*, declarator*:parenthesized_declarator 0 0 declarator*, declarator*:parenthesized_declarator 0, declarator*:reference_declarator 0 declarator*, declarator*';

const callable = {
  name: `declarator:operator_cast, ${declared}`,
  // A macro can make a statement look like a definition.
  namePart: /^(?!(?:if|for|while|switch|else)$)(.*operator ?\(\)|.*\boperator\b[^(]+|[^(]*::[^(<]+|[^(<]+)/,
  qualified: true,
};

export const composite = { has: 'body', namePart: /^([^<]+)/, qualified: true };

export const prototype = {
  ...callable,
  kind: 'prototype',
  global: true,
  has: 'declarator*:reference_declarator :function_declarator, declarator:operator_cast, declarator*:identifier|field_identifier|qualified_identifier|destructor_name|operator_name ..:function_declarator',
};

const macro = /[A-Z][A-Z\d]{0,30}_[A-Z\d_]{0,60}\b(?:\((?:[^()\n]|\([^()\n]{0,200}\)){0,200}\))?/.source;

/** Macros where the grammar allows no name: alone on a line, before a type, beside a class's name, after parameters, before `*`. */
const attributes = [
  `(?<=\\b(?:class|struct) [A-Z]*[a-z]\\w{0,80} )${macro}(?= *[:{])`,
  `(?<=\\w[ *]{1,3}\\()[A-Z_]{4,30}(?= \\*\\w+\\))`,
  `(?<=^[ \\t]{0,40})${macro}(?= *(?://.*)?$(?!\\s*\\{|\\n[\\w:]+ ?\\())`,
  `(?<=^[ \\t]{0,40}|\\b(?:static|inline|constexpr|extern|friend) |> )${macro}(?= +[\\w:]+(?:<.*>)?[ *&]+[\\w~])`,
  `(?<=\\b(?:class|struct) )${macro}(?= +\\w+ *(?:$|[:{<]|final))`,
  `(?<=\\)(?: const)?\\s{1,12})${macro}(?=\\s*[{;:])`,
];

export const c = {
  name: 'c',
  extensions: ['c', 'h'],
  grammar: 'c',
  unparsed: new RegExp(`\\b(?=[A-Z])(?:${attributes.join('|')})`, 'gm'),
  symbols: {
    function_definition: {
      ...callable,
      kind: 'function',
      has: 'declarator:function_declarator|pointer_declarator|reference_declarator|operator_cast|qualified_identifier|attributed_declarator|array_declarator',
    },
    struct_specifier: { ...composite, kind: 'struct' },
    union_specifier: { kind: 'union', has: 'body' },
    enum_specifier: { kind: 'enum', has: 'body' },
    type_definition: { kind: 'type', name: declared },
    preproc_function_def: { kind: 'macro', global: true },
    declaration: [prototype, { kind: 'var', name: declared, global: true, has: 'declarator value:initializer_list' }],
  },
  imports: { preproc_include: 'path' },
  lines: cLike,
} satisfies Language;
