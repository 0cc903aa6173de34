import type { Language } from '../language.ts';

const named = (kind: string) => ({ kind, name: ':name' });

export const graphql: Language = {
  name: 'graphql',
  extensions: ['graphql', 'graphqls', 'gql'],
  grammar: 'graphql',
  symbols: {
    object_type_definition: named('type'),
    interface_type_definition: named('interface'),
    input_object_type_definition: named('input'),
    enum_type_definition: named('enum'),
    union_type_definition: named('union'),
    scalar_type_definition: named('scalar'),
    directive_definition: named('directive'),
    type_extension: { kind: 'extend', name: '0 :name' },
    schema_definition: { kind: 'schema', name: ':schema' },
    operation_definition: { kind: 'query', kindAt: ':operation_type', name: ':name, :operation_type' },
    fragment_definition: { kind: 'fragment', name: ':fragment_name' },
    field_definition: [
      { ...named('method'), has: ':arguments_definition' },
      { ...named('method'), where: ['.. .. :name', /^(Query|Mutation|Subscription)$/] },
    ],
  },
};
