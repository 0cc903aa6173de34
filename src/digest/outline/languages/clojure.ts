import type { Language } from '../language.ts';

const form = (kind: string, head: RegExp) => ({
  kind,
  name: 'value +:sym_lit name',
  where: ['value', head] as [string, RegExp],
});

export const clojure: Language = {
  name: 'clojure',
  extensions: ['clj', 'cljs', 'cljc', 'bb'],
  interpreters: /^(bb|clojure)$/,
  grammar: 'clojure',
  symbols: {
    list_lit: [
      form('function', /^(\w+\/)?def(n-?|multi)$/),
      form('macro', /^defmacro$/),
      form('method', /^defmethod$/),
      form('protocol', /^def(protocol|interface)$/),
      form('record', /^def(record|type)$/),
      form('impl', /^extend-(type|protocol)$/),
      form('test', /^deftest$/),
      form('ns', /^ns$/),
      form('def', /^(\w+\/)?def(?!ault|er)[\w-]*$/),
      { kind: 'test', name: 'value +:str_lit', where: ['value', /^testing$/] },
      {
        kind: 'method',
        name: 'value:sym_lit',
        where: ['.. value', /^(def(protocol|record|type)|extend-(type|protocol))$/],
      },
    ],
  },
  imports: { vec_lit: { name: 'value', where: ['.. value', /^:(require|use)$/] } },
  lines: { rules: [['function', /\(def[\w-]* +(?:\^\S+ +)*(?<name>[^\s()[\]]+)/]], leading: /^;/ },
};
