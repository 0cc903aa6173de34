import type { Language } from '../language.ts';

export const shell: Language = {
  name: 'shell',
  extensions: ['sh', 'bash', 'zsh', 'ksh', 'bats'],
  files: /^(\.(bash|zsh)rc|\.(bash_|z)?profile|pkgbuild|apkbuild)$/,
  interpreters: /^(ba|da|a|k|z)?sh$|^bats$/,
  grammar: 'bash',
  symbols: {
    function_definition: 'function',
    variable_assignment: { kind: 'var', has: '..:program, ..:declaration_command ..:program' },
    case_item: { kind: 'case', name: 'value', has: '.. ..:program' },
  },
  imports: { command: { name: 'argument', where: ['name', /^(source|\.)$/] } },
  lines: {
    rules: [
      ['function', /[ \t]*function +(?<name>[\w:.+-]+)/],
      ['function', /[ \t]*(?<name>[\w:.+-]+) *\(\)/],
      ['test', /@test +(?<name>.+?) *\{/],
    ],
    opaque: [/(?<!<)<<-? *["'\\]?([A-Za-z_]\w*)["']?.*\n[^]*?^\t*\1$/],
    leading: /^\s*#/,
  },
};
