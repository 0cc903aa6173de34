import type { Language } from '../language.ts';

const member = '..:declarations|class_declarations|instance_declarations';
const equation = { kind: 'function', name: 'name, names, :infix operator', namePart: /^[(`]?([^)`]+)/, has: member };

export const haskell: Language = {
  name: 'haskell',
  extensions: ['hs', 'hsc'],
  interpreters: /^run(ghc|haskell)$/,
  grammar: 'haskell',
  symbols: {
    signature: equation,
    function: equation,
    bind: equation,
    foreign_import: { kind: 'function', name: 'signature name' },
    data_type: 'data',
    newtype: 'newtype',
    type_synomym: 'type',
    type_family: 'type',
    class: 'class',
    instance: { kind: 'instance', nameThrough: 'patterns' },
    apply: {
      kind: 'test',
      kindAt: 'function',
      name: 'argument:literal',
      where: ['function', /^(describe|it|prop)$/],
      through: '..:infix',
    },
  },
  imports: { import: 'module' },
  leading: ['haddock', 'pragma'],
  clauses: true,
  lines: {
    rules: [
      ['type', /(?<kind>data|newtype|type|class) +(?:family +|.*=> *)?(?<name>[A-Z][\w']*)/],
      ['instance', /instance +(?:.*=> *)?(?<name>[A-Z].*?)(?= +where|$)/],
      ['function', /foreign import [^:]{0,200}?(?<name>[\w']+)\s*::/],
      [
        'function',
        /(?!(?:import|module|infix[lr]?|foreign|deriving|where)\b)\(?(?<name>[a-z_][\w']*|(?<=\()[^\w\s()]+)/,
      ],
    ],
    opaque: [/--.*/, /\{-[^]*?-\}/],
    leading: /^(?:--|\{-)/,
    aside: /^#/,
  },
};
