import type { Language } from '../language.ts';

export const erlang: Language = {
  name: 'erlang',
  extensions: ['erl', 'hrl', 'escript'],
  interpreters: /^escript$/,
  grammar: 'erlang',
  symbols: {
    module_attribute: 'module',
    fun_decl: { kind: 'function', name: 'clause name' },
    record_decl: 'record',
    type_alias: { kind: 'type', name: 'name name' },
    opaque: { kind: 'type', name: 'name name' },
    callback: { kind: 'callback', name: 'fun' },
    pp_define: { kind: 'macro', name: 'lhs name' },
  },
  imports: { pp_include: 'file', pp_include_lib: 'file', import_attribute: 'module' },
  leading: ['spec'],
  clauses: true,
  lines: { rules: [['function', /(?<name>[a-z]\w*) ?\(/]], leading: /^(?:%|-spec)/ },
};
