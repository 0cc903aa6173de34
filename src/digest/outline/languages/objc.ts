import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

const type = /\((?:[^()\n]|\([^()\n]*\))*\)/.source;
const argument = ` *: *${type} *\\w+`;

export const objc: Language = {
  name: 'objective-c',
  extensions: ['m', 'mm'],
  tell: { extensions: ['h'], pattern: /^@(?:interface|protocol) \w/m },
  lines: {
    ...cLike,
    rules: [
      ['interface', /@(?<kind>interface|implementation|protocol) +(?<name>\w+)\b(?![\w, ]*;)/, /^@end/],
      ['method', new RegExp(`[-+] *${type} *(?=(?<name>\\w+(?:${argument}(?:\\s+\\w+${argument})*)?))`)],
      ...cLike.rules,
    ],
    omit: new RegExp(`${type} *\\w+|\\s+`),
    leading: /^\s*\/[/*]/,
    imports: /#(?:import|include) +(\S+)/,
  },
};
