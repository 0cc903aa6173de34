import type { Language } from '../language.ts';
import { cLike } from '../lines/common.ts';

const body = { through: '+:function_body' };
const constructor = { ...body, kind: 'method', name: ':identifier', nameThrough: ':formal_parameter_list -' };
const call = { name: '1 0 0 0', has: '1:selector 0 0 1' };

export const dart: Language = {
  name: 'dart',
  extensions: ['dart'],
  grammar: 'dart',
  symbols: {
    class_definition: 'class',
    mixin_declaration: { kind: 'mixin', name: ':identifier' },
    extension_declaration: { kind: 'extension', name: 'name, class' },
    extension_type_declaration: 'extension',
    enum_declaration: 'enum',
    type_alias: { kind: 'type', name: ':formal_parameter_list -, :type_identifier' },
    function_signature: { ...body, kind: 'function' },
    getter_signature: { ...body, kind: 'function' },
    setter_signature: { ...body, kind: 'function' },
    operator_signature: { ...constructor, name: ':operator' },
    constructor_signature: constructor,
    constant_constructor_signature: constructor,
    factory_constructor_signature: constructor,
    redirecting_factory_constructor_signature: constructor,
    expression_statement: [
      { ...call, kind: 'describe', where: ['0', /^group$/] },
      { ...call, kind: 'test', where: ['0', /^test(Widgets)?$/] },
    ],
  },
  imports: { import_specification: '0' },
  leading: ['annotation'],
  wrappers: ['method_signature', 'declaration'],
  lines: cLike,
};
