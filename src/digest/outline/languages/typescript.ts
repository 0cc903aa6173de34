import type { Language } from '../language.ts';
import { javascript } from './javascript.ts';

export const typescript: Language = {
  ...javascript,
  name: 'typescript',
  extensions: ['ts', 'mts', 'cts'],
  interpreters: /^(ts-node|tsx|deno)$/,
  grammar: 'typescript',
  symbols: {
    ...javascript.symbols,
    abstract_class_declaration: 'class',
    interface_declaration: 'interface',
    type_alias_declaration: 'type',
    enum_declaration: 'enum',
    internal_module: 'namespace',
    module: 'module',
    function_signature: 'function',
    method_signature: 'method',
    property_signature: { kind: 'method', has: 'type 0:function_type' },
    abstract_method_signature: 'method',
    public_field_definition: { ...javascript.symbols.field_definition, name: 'name' },
  },
  clauses: true,
};

export const tsx: Language = {
  ...typescript,
  name: 'tsx',
  extensions: ['tsx'],
  interpreters: undefined,
  grammar: 'tsx',
};
