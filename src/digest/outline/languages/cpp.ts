import type { Language } from '../language.ts';
import { c, composite, prototype } from './c.ts';

export const cpp: Language = {
  ...c,
  name: 'cpp',
  extensions: ['cc', 'cpp', 'cxx', 'c++', 'hh', 'hpp', 'hxx', 'h++', 'ipp', 'inl', 'tcc', 'cu', 'cuh', 'ino'],
  tell: {
    extensions: ['h'],
    pattern: /^[ \t]*(?:namespace\b[\w: ]*\s*\{|class \w+.*[{;\w]$|template ?<|public:)|\bstd::/m,
  },
  grammar: 'cpp',
  symbols: {
    ...c.symbols,
    function_definition: [
      {
        kind: 'test',
        name: 'declarator parameters 1',
        owner: 'declarator parameters 0',
        where: ['declarator declarator', /^(TYPED_)?TEST(_[FP])?$/],
      },
      c.symbols.function_definition,
    ],
    field_declaration: { ...prototype, global: false },
    class_specifier: { ...composite, kind: 'class' },
    namespace_definition: 'namespace',
    alias_declaration: 'type',
    concept_definition: 'concept',
    call_expression: {
      kind: 'test',
      name: 'arguments 0',
      where: ['function', /^(TEST_CASE|SCENARIO|SECTION|SUBCASE)$/],
      through: '.. +:compound_statement',
    },
  },
  wrappers: ['template_declaration'],
};
