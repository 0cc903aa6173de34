import type { Language } from '../language.ts';

export const python: Language = {
  name: 'python',
  extensions: ['py', 'pyi', 'pyw', 'bzl', 'star'],
  files: /^(sconstruct|sconscript|wscript)$/,
  interpreters: /^(python|pypy)[\d.]*$|^uv$/,
  grammar: 'python',
  symbols: {
    function_definition: 'function',
    class_definition: 'class',
    type_alias_statement: { kind: 'type', name: 'left' },
    assignment: [
      { kind: 'function', name: 'left:identifier', has: 'right:lambda' },
      { kind: 'var', name: 'left:identifier', global: true, has: '..:module, .. ..:module' },
    ],
  },
  imports: { import_statement: 'name name, name', import_from_statement: 'module_name' },
  wrappers: ['decorated_definition'],
};
