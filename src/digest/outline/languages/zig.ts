import type { Language } from '../language.ts';

const declared = { name: ':identifier' };

export const zig: Language = {
  name: 'zig',
  extensions: ['zig'],
  grammar: 'zig',
  symbols: {
    function_declaration: 'function',
    test_declaration: { kind: 'test', name: ':string|identifier, :test' },
    variable_declaration: [
      { ...declared, kind: 'struct', has: ':struct_declaration|opaque_declaration' },
      { ...declared, kind: 'enum', has: ':enum_declaration|error_set_declaration' },
      { ...declared, kind: 'union', has: ':union_declaration' },
      { ...declared, kind: 'const', kindAt: ':const|var', global: true },
    ],
  },
  imports: { variable_declaration: { name: ':builtin_function 1 0', where: [':builtin_function 0', /^@import$/] } },
};
