import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

export const java: Language = {
  name: 'java',
  extensions: ['java'],
  grammar: 'java',
  symbols: {
    class_declaration: 'class',
    interface_declaration: 'interface',
    annotation_type_declaration: 'interface',
    annotation_type_element_declaration: 'method',
    enum_declaration: 'enum',
    record_declaration: 'record',
    method_declaration: 'method',
    constructor_declaration: 'method',
    compact_constructor_declaration: 'method',
  },
  imports: { import_declaration: { name: '0', namePart: /(\w+)$/ } },
  lines: cLike,
};
