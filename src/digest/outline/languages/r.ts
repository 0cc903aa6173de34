import type { Language } from '../language.ts';

const first = 'arguments 0 value';

export const r: Language = {
  name: 'r',
  extensions: ['r'],
  interpreters: /^Rscript$/,
  grammar: 'r',
  symbols: {
    binary_operator: [
      {
        kind: 'function',
        name: 'lhs',
        has: 'rhs:function_definition, rhs rhs:function_definition',
        where: ['operator', /^(<?<-|=)$/],
      },
      { kind: 'class', name: 'lhs:identifier', where: ['rhs function', /^(R6::)?R6Class$|^setRefClass$/] },
      { kind: 'var', name: 'lhs:identifier', has: '..:program', where: ['operator', /^(<?<-|=)$/] },
    ],
    argument: { kind: 'function', global: true, has: 'value:function_definition' },
    call: [
      { kind: 'class', name: first, where: ['function', /^setClass$/] },
      { kind: 'method', name: first, where: ['function', /^set(Generic|Method)$/] },
      { kind: 'describe', name: first, where: ['function', /^describe$/] },
      { kind: 'test', name: first, where: ['function', /^(test_that|it)$/] },
    ],
  },
  imports: { call: { name: first, where: ['function', /^(library|require|source)$/] } },
  lines: { rules: [['function', /(?:[ \t]+(?=\S+ *<-))?(?<name>[\w.]+) *(?:<-|=)\s*function\b/]], leading: /^\s*#/ },
};
