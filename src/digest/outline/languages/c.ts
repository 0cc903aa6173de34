import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

/** Through pointers, references and parentheses to the name that is declared. */
const declared =
  'declarator*:parenthesized_declarator 0 declarator*, declarator*:reference_declarator 0 declarator*, declarator*';

const callable = {
  name: `declarator:operator_cast, ${declared}`,
  // A macro can make a statement look like a definition.
  namePart: /^(?!(?:if|for|while|switch|else)$)(.*operator ?\(\)|[^(]+)/,
  qualified: true,
};

export const prototype = {
  ...callable,
  kind: 'prototype',
  global: true,
  has: 'declarator*:reference_declarator :function_declarator, declarator:operator_cast, declarator*:identifier|field_identifier|qualified_identifier|destructor_name|operator_name ..:function_declarator',
};

export const c = {
  name: 'c',
  extensions: ['c', 'h'],
  grammar: 'c',
  symbols: {
    function_definition: {
      ...callable,
      kind: 'function',
      has: 'declarator:function_declarator|pointer_declarator|reference_declarator|operator_cast|qualified_identifier|attributed_declarator',
    },
    struct_specifier: { kind: 'struct', has: 'body', qualified: true },
    union_specifier: { kind: 'union', has: 'body' },
    enum_specifier: { kind: 'enum', has: 'body' },
    type_definition: { kind: 'type', name: declared },
    preproc_function_def: { kind: 'macro', global: true },
    declaration: [prototype, { kind: 'var', name: declared, global: true, has: 'declarator value:initializer_list' }],
  },
  imports: { preproc_include: 'path' },
  lines: cLike,
} satisfies Language;
