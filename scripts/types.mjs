// Derives the policy format's TypeScript types from its schema.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'json-schema-to-typescript';
import { generated } from './build/paths.mjs';
import { defaultsOf, generateFromSchema, readSchema } from './build/schema.mjs';

generateFromSchema();
const schema = readSchema();
// A step receives its options with the defaults filled in.
for (const step of Object.values(schema.definitions.stepOptions.properties)) {
  step.required = [...(step.required ?? []), ...Object.keys(defaultsOf(step))];
}
// The generator does not follow `else`, which is the only way to the steps' options.
schema.definitions.rule.properties.steps.items = { anyOf: [{ type: 'string' }, { $ref: '#/definitions/stepOptions' }] };
const options = { format: false, additionalProperties: false, ignoreMinAndMaxItems: true };
writeFileSync(join(generated, 'policy.ts'), await compile(schema, 'PolicyFile', options));
