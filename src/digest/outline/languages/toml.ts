import type { Language } from '../language.ts';

const key = ':bare_key|dotted_key|quoted_key';

export const toml: Language = {
  name: 'toml',
  extensions: ['toml'],
  files: /^pipfile$/,
  grammar: 'toml',
  symbols: {
    table: { kind: 'table', name: key },
    table_array_element: { kind: 'table', name: key },
    pair: { kind: 'key', name: key, items: ':array', has: '..:document|table|table_array_element' },
  },
  lines: {
    rules: [['table', /\[\[?(?<name>[^\]\n]+)\]/, 'next']],
    opaque: [/"""[^]*?"""/, /'''[^]*?'''/],
    leading: /^#/,
  },
  data: true,
};

export const ini: Language = { name: 'ini', extensions: ['ini', 'cfg'], lines: toml.lines, data: true };
