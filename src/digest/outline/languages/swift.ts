import type { Language } from '../language.ts';

export const swift: Language = {
  name: 'swift',
  extensions: ['swift'],
  interpreters: /^swift$/,
  grammar: 'swift',
  symbols: {
    class_declaration: { kind: 'class', kindAt: 'declaration_kind' },
    protocol_declaration: 'protocol',
    typealias_declaration: 'type',
    function_declaration: 'function',
    protocol_function_declaration: 'function',
    init_declaration: { kind: 'method', name: ':init' },
    deinit_declaration: { kind: 'method', name: ':deinit' },
    subscript_declaration: { kind: 'method', name: ':subscript' },
    property_declaration: [
      { kind: 'property', global: true, has: 'computed_value, :willset_didset_block' },
      { kind: 'let', kindAt: ':value_binding_pattern', has: '..:source_file' },
    ],
  },
  imports: { import_declaration: ':identifier' },
};
