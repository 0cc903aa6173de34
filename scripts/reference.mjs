// Fills the tables of docs/policy-reference.md from the schema and the default settings.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { root } from './build/paths.mjs';
import { readSchema } from './build/schema.mjs';

/** @typedef {import('./build/schema.mjs').Schema} Schema */

export const referencePath = join(root, 'docs', 'policy-reference.md');

/** @param {string[][]} rows */
const table = ([head = [], ...rows]) =>
  [head, head.map(() => '---'), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');

/** @param {unknown} value */
function shown(value) {
  const items = [value ?? []].flat();
  if (items.length > 8) return `${items.length} items, in the schema`;
  return items.map((item) => `\`${item}\``).join(', ');
}

/**
 * @param {Schema} object
 * @param {string} [heading] of a column of defaults
 * @param {Record<string, unknown>} [defaults]
 */
function keysOf(object, heading, defaults = {}) {
  const rows = Object.entries(object.properties).map(([name, key]) => {
    const fallback = object.required?.includes(name) ? 'required' : shown(defaults[name] ?? key.default);
    return [`\`${name}\``, ...(heading ? [fallback] : []), key.description ?? ''];
  });
  return table([['Key', ...(heading ? [heading] : []), 'Meaning'], ...rows]);
}

/** The page as it should be. */
export function reference() {
  const { rule, settings, test, stepOptions } = readSchema().definitions;
  const defaults = parse(readFileSync(join(root, 'policies', 'settings.yaml'), 'utf8')).settings;
  const steps = Object.entries(/** @type {Schema} */ (stepOptions).properties).map(([name, step]) =>
    [`### ${name}`, step.description, Object.keys(step.properties).length > 0 && keysOf(step, 'Default')]
      .filter(Boolean)
      .join('\n\n'),
  );
  /** @type {Record<string, string>} */
  const parts = {
    rule: keysOf(rule),
    settings: keysOf(settings, 'Default', defaults),
    call: keysOf(test.properties.call),
    expect: keysOf(test.properties.expect),
    steps: steps.join('\n\n'),
  };
  return readFileSync(referencePath, 'utf8').replace(
    /<!-- schema: (\w+) -->[^]*?<!-- end -->/g,
    (_, part) => `<!-- schema: ${part} -->\n${parts[part]}\n<!-- end -->`,
  );
}

if (process.argv[1] === import.meta.filename) writeFileSync(referencePath, reference());
