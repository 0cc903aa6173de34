import type { Language } from '../language.ts';

export const markdown: Language = {
  name: 'markdown',
  extensions: ['md', 'markdown', 'mdx'],
  lines: {
    rules: [
      ['section', /#(?<level>#{0,5}) +(?<name>.*[^#\s])/, 'next'],
      ['section', /(?<name>[^\s#>|*`\u0001-].*)\n(?:={2,}|(?<level>-)-+) *$/, 'next'],
    ],
    opaque: [/^ *(`{3,}|~{3,})[^`\n]*\n[^]*?^ *\1/, /<!--[^]*?-->/, /(?<![^])---\n[^]*?^---/],
  },
};
