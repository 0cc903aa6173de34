import type { Language } from '../language.ts';

const instructionEnd = /^(?!\s*#).*[^\\\s]\s*$/;

export const dockerfile: Language = {
  name: 'dockerfile',
  extensions: ['dockerfile', 'containerfile'],
  files: /^(docker|container)file([.-]|$)/,
  lines: {
    rules: [
      ['stage', /from +(?:--\S+ +)*(?<detail>\S+) +as +(?<name>\S+)/i, 'next'],
      ['stage', /from +(?:--\S+ +)*(?<name>\S+)/i, 'next'],
      ['block', /(?=.*(?:\\$|<<))RUN(?=(?:[\s\\]+--\S+)*[\s\\]+(?<name>[^\\\n]+))/, instructionEnd],
    ],
    opaque: [/<<-?["']?(\w+)["']?.*\n[^]*?^\s*\1$/],
    leading: /^#/,
  },
};
