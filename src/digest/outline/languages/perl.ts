import type { Language } from '../language.ts';

export const perl: Language = {
  name: 'perl',
  extensions: ['pl', 'pm', 't'],
  interpreters: /^perl[\d.]*$/,
  lines: {
    rules: [
      ['package', /package +(?<name>[\w:]+)/, 'next'],
      ['function', /[ \t]*sub +(?<name>[\w:]+)/],
      ['test', /[ \t]*subtest[ (]+(?<name>.+?) *(?:=>|,) *sub\b/],
    ],
    opaque: [/^=[a-z][^]*?^=cut/, /<<~?["']?([A-Za-z_]\w*)["']?.*\n[^]*?^\s*\1$/],
    leading: /^\s*#/,
    imports: /(?:use|require) +([A-Z][\w:]*)/,
  },
};
