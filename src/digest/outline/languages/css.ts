import type { Language } from '../language.ts';

const atRule = { kind: 'rule', name: '.', namePart: /^([^{]+)/ };

export const css: Language = {
  name: 'css',
  extensions: ['css'],
  grammar: 'css',
  symbols: {
    rule_set: { kind: 'rule', name: ':selectors' },
    media_statement: atRule,
    supports_statement: atRule,
    keyframes_statement: atRule,
    at_rule: atRule,
  },
  imports: { import_statement: '0:call_expression 1 0, 0' },
  lines: {
    rules: [['rule', /[ \t]*(?<name>[^\s{}/\u0001][^{};\n]{0,300}?)(?:,\n[^{};]{0,2000}?)?\s*\{(?=\s|$)/]],
    opaque: [/\/\*[^]*?\*\//],
    leading: /^\s*\/[/*]/,
    imports: /@(?:import|use|forward) +([^\s;]+)/,
  },
  minifies: true,
  data: true,
};

export const scss: Language = { name: 'scss', extensions: ['scss', 'less'], lines: css.lines, data: true };
