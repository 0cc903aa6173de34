import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

export const csharp: Language = {
  name: 'csharp',
  extensions: ['cs', 'csx'],
  grammar: 'c_sharp',
  symbols: {
    namespace_declaration: 'namespace',
    class_declaration: 'class',
    struct_declaration: 'struct',
    interface_declaration: 'interface',
    enum_declaration: 'enum',
    record_declaration: 'record',
    delegate_declaration: 'delegate',
    method_declaration: 'method',
    constructor_declaration: 'method',
    destructor_declaration: { kind: 'method', name: ':~', nameThrough: 'name' },
    operator_declaration: { kind: 'method', name: ':operator', nameThrough: 'operator' },
    conversion_operator_declaration: { kind: 'method', name: ':operator', nameThrough: 'type' },
    indexer_declaration: { kind: 'property', name: ':this' },
    property_declaration: 'property',
    local_function_statement: 'function',
  },
  imports: { using_directive: ':qualified_name, :identifier' },
  lines: cLike,
};
