import type { Language } from '../language.ts';

export const kotlin: Language = {
  name: 'kotlin',
  extensions: ['kt', 'kts'],
  grammar: 'kotlin',
  symbols: {
    class_declaration: { kind: 'class', kindAt: ':interface|enum', name: ':type_identifier' },
    object_declaration: { kind: 'object', name: ':type_identifier' },
    companion_object: { kind: 'object', name: ':type_identifier, :companion' },
    type_alias: { kind: 'type', name: ':type_identifier' },
    function_declaration: { kind: 'function', name: ':simple_identifier' },
    secondary_constructor: { kind: 'constructor', name: ':constructor' },
    property_declaration: {
      kind: 'val',
      kindAt: ':binding_pattern_kind',
      name: ':variable_declaration 0',
      global: true,
      has: '..:source_file, +:getter|setter, :getter|setter|property_delegate',
      through: '+:getter|setter +:getter|setter, +:getter|setter',
    },
    call_expression: {
      kind: 'test',
      name: '0 :call_suffix :value_arguments 0',
      where: ['0 0', /^(describe|context|it|test|should)$/],
      has: ':call_suffix :annotated_lambda',
    },
  },
  imports: { import_header: { name: '0', namePart: /(\w+)$/ } },
};
