import type { Language } from '../language.ts';

export const rust: Language = {
  name: 'rust',
  extensions: ['rs'],
  grammar: 'rust',
  symbols: {
    function_item: 'function',
    function_signature_item: 'function',
    struct_item: 'struct',
    enum_item: 'enum',
    union_item: 'union',
    trait_item: 'trait',
    type_item: 'type',
    associated_type: 'type',
    impl_item: { kind: 'impl', name: 'trait, type', nameThrough: 'type' },
    mod_item: 'mod',
    macro_definition: 'macro',
    const_item: { kind: 'const', global: true },
    static_item: { kind: 'static', global: true },
  },
  imports: { use_declaration: 'argument:scoped_use_list path, argument', extern_crate_declaration: 'name' },
  leading: ['attribute_item'],
};
