import type { Language } from '../language.ts';

export const xml: Language = {
  name: 'xml',
  extensions: ['xml', 'xsd', 'xsl', 'xslt', 'plist', 'csproj', 'fsproj', 'props', 'xaml', 'resx', 'wsdl'],
  lines: {
    rules: [
      [
        'element',
        / {0,8}\t{0,3}<(?<name>[\w:.-]+)(?:[^>\n]*? (?:\w+:)?(?:id|name|key|Include)=(?<detail>"[^"\n]{0,80}")|(?=[\s>])(?!.*(?:<\/|\/>)))/,
      ],
    ],
    opaque: [/<!--[^]*?-->/, /<!\[CDATA\[[^]*?\]\]>/],
    leading: /^\s*<!--/,
  },
  data: true,
};
