import type { Language } from '../language.ts';

export const php: Language = {
  name: 'php',
  extensions: ['php', 'phtml'],
  interpreters: /^php[\d.]*$/,
  grammar: 'php',
  symbols: {
    namespace_definition: 'namespace',
    class_declaration: 'class',
    interface_declaration: 'interface',
    trait_declaration: 'trait',
    enum_declaration: 'enum',
    function_definition: 'function',
    method_declaration: 'method',
    assignment_expression: { kind: 'function', name: 'left:variable_name 0', has: 'right:anonymous_function' },
    function_call_expression: [
      { kind: 'describe', name: 'arguments 0', where: ['function', /^describe$/], has: 'arguments 1' },
      { kind: 'test', name: 'arguments 0', where: ['function', /^(it|test)$/], has: 'arguments 1' },
    ],
  },
  imports: { namespace_use_clause: { name: '0', namePart: /(\w+)$/ } },
};
