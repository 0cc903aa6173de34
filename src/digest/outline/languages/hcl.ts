import type { Language } from '../language.ts';

export const hcl: Language = {
  name: 'hcl',
  extensions: ['hcl', 'tf', 'tfvars', 'tofu', 'nomad'],
  grammar: 'hcl',
  symbols: {
    block: [
      { kind: 'resource', kindAt: '0', name: '2:string_lit :template_literal', owner: '1 :template_literal' },
      { kind: 'block', kindAt: '0', name: '1:string_lit|identifier' },
      { kind: 'block', name: '0' },
    ],
    attribute: [
      { kind: 'key', name: '0', has: '.. ..:config_file' },
      { kind: 'key', name: '0', where: ['.. .. 0', /^locals$/] },
      { kind: 'key', name: '0', where: ['.', /^(.*\n){5}/] },
    ],
  },
  lines: { rules: [['block', /(?<name>\w+(?: +"[^"\n]*")*) *\{/]], leading: /^(?:#|\/\/)/ },
};
