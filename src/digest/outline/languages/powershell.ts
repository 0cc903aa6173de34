import type { Language } from '../language.ts';

export const powershell: Language = {
  name: 'powershell',
  extensions: ['ps1', 'psm1'],
  interpreters: /^pwsh$/,
  lines: {
    rules: [
      ['function', /[ \t]*(?:function|filter) +(?:\w+:)?(?<name>[\w.-]+)/i],
      ['class', /[ \t]*(?<kind>class|enum) +(?<name>\w+)/i],
      ['describe', /[ \t]*(?:describe|context) +(?<name>["'].*?["'])/i],
      ['test', /[ \t]*it +(?<name>["'].*?["'])/i],
    ],
    opaque: [/<#[^]*?#>/, /@(["'])\n[^]*?^\1@/],
    leading: /^\s*<?#/,
    imports: /(?:import-module|using module) +(\S+)/i,
  },
};
