import type { Language } from '../language.ts';

const tag = { kind: 'element', name: ':start_tag' };
const landmarks = /^(head|body|header|footer|main|nav|aside|section|article|form|table|dialog|template|svg)$/i;

export const html = {
  name: 'html',
  extensions: ['html', 'htm', 'xhtml'],
  grammar: 'html',
  symbols: {
    element: [
      { kind: 'heading', kindAt: '0 0', name: '1', nameThrough: ':end_tag -', where: ['0 0', /^(h[1-6]|title)$/i] },
      { ...tag, where: ['0 0', landmarks] },
      { ...tag, where: ['0', /\sid=/] },
      { ...tag, has: '..:document' },
    ],
    script_element: tag,
    style_element: tag,
  },
  embeds: { script_element: [':raw_text', 'js'], style_element: [':raw_text', 'css'] },
  lines: {
    rules: [['element', /(?<name><(?:script|style|template)\b[^>\n]*>)/, /<\/(?:script|style)>|^<\/template>/]],
  },
  minifies: true,
} satisfies Language;
