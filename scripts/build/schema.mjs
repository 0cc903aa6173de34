// Derives the validator and the steps' defaults from the policy schema.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { _, Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { generated, root } from './paths.mjs';

/** @typedef {{ description?: string, default?: unknown, required?: string[], properties: Record<string, Schema> }} Schema */

export const readSchema = () => JSON.parse(readFileSync(join(root, 'schema', 'policy.schema.json'), 'utf8'));

/** @param {Schema} object */
export const defaultsOf = (object) =>
  Object.fromEntries(
    Object.entries(object.properties).flatMap(([name, option]) =>
      'default' in option ? [[name, option.default]] : [],
    ),
  );

export function generateFromSchema() {
  const schema = readSchema();
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    verbose: true,
    strictTypes: false,
    keywords: ['tsType'],
    code: { source: true, esm: true, formats: _`formats` },
  });
  ajv.addFormat('regex', () => true);
  const code = standalone(ajv, ajv.compile(schema)).replace('"use strict";', '');
  const steps = Object.entries(schema.definitions.stepOptions.properties);
  const defaults = Object.fromEntries(steps.map(([name, step]) => [name, defaultsOf(step)]));
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, 'validate.js'), `import { formats } from '../policy/formats.ts';\n${code}`);
  writeFileSync(
    join(generated, 'validate.d.ts'),
    `export const validate: import('ajv').ValidateFunction<import('./policy.ts').PolicyFile>;\n`,
  );
  const needs = steps.flatMap(([name, step]) => (step.required ? [[name, step.required[0]]] : []));
  const version = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).version;
  writeFileSync(
    join(generated, 'names.ts'),
    `export const version = '${version}';
export const formatStamp = '${createHash('sha256').update(version).update(code).digest('hex').slice(0, 16)}';
export const settingNames = ${JSON.stringify(Object.keys(schema.definitions.settings.properties))};
export const stepsNeedingOptions: Record<string, string> = ${JSON.stringify(Object.fromEntries(needs))};
`,
  );
  writeFileSync(join(generated, 'step-defaults.ts'), `export const stepDefaults = ${JSON.stringify(defaults)};\n`);
}
