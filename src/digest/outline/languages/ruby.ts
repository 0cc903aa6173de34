import type { Language } from '../language.ts';

const block = { name: 'arguments 0', has: 'block' };

export const ruby: Language = {
  name: 'ruby',
  extensions: ['rb', 'rake', 'gemspec', 'ru', 'podspec'],
  files: /^(rake|gem|vagrant|pod|fast|guard|brew)file$/,
  interpreters: /^j?ruby[\d.]*$/,
  grammar: 'ruby',
  symbols: {
    class: { kind: 'class', qualified: true },
    module: { kind: 'module', qualified: true },
    singleton_class: { kind: 'class', name: ':<<', nameThrough: 'value' },
    method: 'method',
    singleton_method: { kind: 'method', owner: 'object' },
    alias: 'alias',
    assignment: { kind: 'const', name: 'left:constant', global: true },
    call: [
      { ...block, kind: 'describe', where: ['method', /^(describe|context|feature|shared_\w+)$/] },
      { ...block, kind: 'test', where: ['method', /^(x?it|test|specify|scenario)$/] },
      { ...block, kind: 'task', kindAt: 'method', global: true, where: ['method', /^(task|namespace)$/] },
    ],
  },
  imports: { call: { name: 'arguments 0', where: ['method', /^require(_relative)?$/] } },
};
