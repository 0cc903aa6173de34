import type { Language } from '../language.ts';

const block = { name: 'arguments 0', has: 'arguments :function_definition' };

export const lua: Language = {
  name: 'lua',
  extensions: ['lua'],
  interpreters: /^lua(jit)?[\d.]*$/,
  grammar: 'lua',
  symbols: {
    function_declaration: { kind: 'function', qualified: true },
    assignment_statement: { kind: 'function', name: '0 0', qualified: true, has: '1 0:function_definition' },
    field: { kind: 'function', has: 'value:function_definition' },
    function_call: [
      { ...block, kind: 'describe', where: ['name', /^(describe|context)$/] },
      { ...block, kind: 'test', where: ['name', /^(it|test)$/] },
    ],
  },
  imports: { function_call: { name: 'arguments 0', where: ['name', /^require$/] } },
};
