import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

const functions = 'arrow_function|function_expression|generator_function';
const callback = `arguments :${functions}`;
const holdsMethods = (at: string) => `${at}:object :method_definition, ${at}:object :pair value:${functions}`;
const topLevel = '.. ..:program|export_statement|ambient_declaration';

export const javascript = {
  name: 'javascript',
  extensions: ['js', 'mjs', 'cjs', 'jsx'],
  interpreters: /^(node|nodejs|bun|zx)$/,
  grammar: 'javascript',
  symbols: {
    function_declaration: 'function',
    generator_function_declaration: 'function',
    class_declaration: 'class',
    class: { kind: 'class', has: '..:return_statement|arguments|arrow_function' },
    method_definition: 'method',
    field_definition: { kind: 'method', name: 'property', has: `value:${functions}, value ${callback}` },
    variable_declarator: [
      { kind: 'function', has: `value:${functions}, value function:parenthesized_expression 0:${functions}` },
      { kind: 'class', has: 'value:class' },
      { kind: 'function', where: ['value function', /^(React\.)?(useCallback|memo|forwardRef)$/] },
      { kind: 'object', name: 'name:identifier', has: holdsMethods('value') },
      { kind: 'const', kindAt: '.. :const|let|var', name: 'name:identifier', global: true, has: topLevel },
    ],
    assignment_expression: [
      { kind: 'function', name: 'left', qualified: true, has: `right:${functions}` },
      { kind: 'class', name: 'right:class name, left', has: 'right:class' },
      { kind: 'object', name: 'left', qualified: true, has: holdsMethods('right') },
      { kind: 'object', name: 'left', global: true, has: 'right:object .. .. ..:program' },
    ],
    pair: { kind: 'method', name: 'key', has: `value:${functions}` },
    function_expression: { kind: 'function', has: '..:arguments|parenthesized_expression|return_statement' },
    export_statement: { kind: 'export', name: ':default', has: 'value' },
    call_expression: [
      {
        kind: 'describe',
        name: 'arguments 0',
        where: ['function', /^([fx]?describe|suite|context|test\.describe)\b/],
        has: callback,
      },
      {
        kind: 'test',
        name: 'arguments 0',
        where: ['function', /^([fx]?it|test|specify|bench|Deno\.test|t\.test)\b/],
        has: `arguments 1 .. :${functions}`,
      },
      { kind: 'hook', name: 'function', where: ['function', /^(test\.)?(before|after)(Each|All)?$/], has: callback },
    ],
  },
  imports: {
    import_statement: 'source, :import_require_clause source',
    export_statement: 'source',
    variable_declarator: { name: 'value arguments 0, value object arguments 0', where: ['value', /^require\(/] },
  },
  leading: ['decorator'],
  wrappers: ['export_statement', 'lexical_declaration', 'variable_declaration', 'ambient_declaration'],
  lines: {
    ...cLike,
    rules: [
      ['describe', /[ \t]*describe\((?<name>(["'`]).*?\2)/],
      ['test', /[ \t]*(?:it|test)\((?<name>(["'`]).*?\2)/],
      [
        'function',
        /[ \t]*(?:export )?(?:const|let|var) (?<name>[\w$]+) = (?:async )?(?:function\b|(?:\(.*\).*|\w+) =>)/,
      ],
      ...cLike.rules,
    ],
  },
  minifies: true,
} satisfies Language;
