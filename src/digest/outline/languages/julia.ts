import type { Language } from '../language.ts';
import { common } from '../lines/common.ts';

/** The call in `f(x)`, `f(x)::T` and `f(x) where T`, from the node around it. */
const calls = [
  '0',
  '0:where_expression|typed_expression 0',
  '0:where_expression 0:where_expression|typed_expression 0',
];
const called = (from: string) => calls.map((way) => `${from} ${way}:call_expression 0`).join(', ');
const typeName = { name: ':type_head 0*' };

export const julia: Language = {
  name: 'julia',
  extensions: ['jl'],
  interpreters: /^julia$/,
  grammar: 'julia',
  symbols: {
    module_definition: 'module',
    function_definition: { kind: 'function', name: `${called(':signature')}, :signature 0`, qualified: true },
    assignment: { kind: 'function', name: called('.'), qualified: true },
    macro_definition: { kind: 'macro', name: called(':signature') },
    struct_definition: { ...typeName, kind: 'struct' },
    abstract_definition: { ...typeName, kind: 'type' },
    primitive_definition: { ...typeName, kind: 'type' },
    const_statement: { kind: 'const', name: '0*', global: true },
    macrocall_expression: { kind: 'test', name: '1 :string_literal', where: ['0', /^@test(set|item)$/] },
  },
  imports: { using_statement: '0:selected_import 0, 0', import_statement: '0:selected_import 0, 0' },
  leading: ['string_literal'],
  clauses: true,
  lines: {
    ...common,
    rules: [
      ...common.rules,
      ['function', /(?:@\w+ +)*(?<owner>(?:\w+\.)+)?(?<name>\w+!?)\(.*\)(?:::\S+)?(?: where .*?)? =(?!=)/],
    ],
    leading: /^\s*(?:#|""")/,
  },
};
