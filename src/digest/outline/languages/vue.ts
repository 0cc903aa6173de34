import type { Language } from '../language.ts';
import { html } from './html.ts';

export const vue: Language = {
  ...html,
  name: 'vue',
  extensions: ['vue'],
  grammar: 'vue',
  symbols: { ...html.symbols, template_element: html.symbols.script_element },
  embeds: { ...html.embeds, script_element: [':raw_text', 'ts'] },
};
