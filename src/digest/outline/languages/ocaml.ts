import type { Language } from '../language.ts';

const binding = { name: 'pattern:value_name|parenthesized_operator', has: '.. ..:compilation_unit|structure' };

export const ocaml: Language = {
  name: 'ocaml',
  extensions: ['ml', 'mli'],
  interpreters: /^ocaml$/,
  grammar: 'ocaml',
  symbols: {
    let_binding: [
      { kind: 'test', name: 'pattern', where: ['..', /^let%(expect_)?test/] },
      { kind: 'function', name: binding.name, has: ':parameter, body:fun_expression|function_expression' },
      { ...binding, kind: 'value' },
      { ...binding, kind: 'block', name: 'pattern' },
    ],
    value_specification: { kind: 'val', name: '0' },
    external: { kind: 'function', name: '0' },
    type_binding: 'type',
    exception_definition: { kind: 'exception', name: '0 0' },
    module_binding: { kind: 'module', name: ':module_name' },
    module_type_definition: { kind: 'signature', name: ':module_type_name' },
    class_binding: { kind: 'class', name: ':class_name' },
    class_type_binding: { kind: 'class', name: ':class_type_name' },
    method_definition: { kind: 'method', name: ':method_name' },
    method_specification: { kind: 'method', name: ':method_name' },
  },
  imports: { open_module: 'module' },
  wrappers: ['value_definition', 'type_definition', 'module_definition'],
  lines: {
    rules: [
      ['function', /(?:let|and|val|external) +(?:rec +)?(?<name>[a-z_][\w']*)/],
      ['type', /(?<kind>type|module|exception|class) +(?:type +|rec +|'\w+ +|\(.*?\) +)?(?<name>\w+)/],
    ],
    opaque: [/\(\*[^]*?\*\)/],
    leading: /^\s*\(\*/,
  },
};
