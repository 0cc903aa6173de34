import type { Language } from '../language.ts';

const value = { name: 'pattern:identifier', global: true, has: '..:template_body|compilation_unit' };

export const scala: Language = {
  name: 'scala',
  extensions: ['scala', 'sc', 'sbt'],
  interpreters: /^scala(-cli)?$/,
  grammar: 'scala',
  symbols: {
    class_definition: 'class',
    object_definition: 'object',
    package_object: 'object',
    trait_definition: 'trait',
    enum_definition: 'enum',
    given_definition: 'given',
    type_definition: 'type',
    function_definition: 'function',
    function_declaration: 'function',
    val_definition: { ...value, kind: 'val' },
    var_definition: { ...value, kind: 'var' },
    call_expression: [
      { kind: 'describe', name: 'function arguments 0', where: ['function function', /^(describe|suite)$/] },
      { kind: 'test', name: 'function arguments 0', where: ['function function', /^(test|it|property)$/] },
    ],
    infix_expression: { kind: 'test', name: 'left', where: ['operator', /^(in|should|when)$/], has: 'right:block' },
  },
  imports: { import_declaration: { name: '.', namePart: /^import +([\w.]*\w)/ } },
};
