import type { Language } from '../language.ts';
import { vue } from './vue.ts';

const block = { kind: 'block', name: '0' };

export const svelte: Language = {
  ...vue,
  name: 'svelte',
  extensions: ['svelte'],
  grammar: 'svelte',
  symbols: {
    ...vue.symbols,
    if_statement: block,
    each_statement: block,
    await_statement: block,
    snippet_statement: block,
  },
};
