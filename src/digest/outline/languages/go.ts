import type { Language } from '../language.ts';

export const go: Language = {
  name: 'go',
  extensions: ['go'],
  grammar: 'go',
  symbols: {
    function_declaration: 'function',
    method_declaration: { kind: 'method', owner: 'receiver 0 type 0*' },
    method_elem: 'method',
    type_spec: [
      { kind: 'struct', has: 'type:struct_type' },
      { kind: 'interface', has: 'type:interface_type' },
      { kind: 'type' },
    ],
    type_alias: 'type',
    const_spec: { kind: 'const', global: true },
    var_spec: { kind: 'var', global: true },
    call_expression: { kind: 'test', name: 'arguments 0', where: ['function', /^[tbs]\.Run$/] },
  },
  imports: { import_spec: 'path' },
};
