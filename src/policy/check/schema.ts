// Words the schema validator's errors.
import type { ErrorObject } from 'ajv';
import { settingNames } from '../../generated/names.ts';
import { validate } from '../../generated/validate.js';
import { regexFault } from '../formats.ts';
import { type Fault, unknown } from './fault.ts';

const typeNames: Record<string, string> = {
  object: 'a mapping',
  array: 'a list',
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  null: 'empty',
};

const describe = (value: unknown): string =>
  typeof value === 'object'
    ? typeNames[value ? (Array.isArray(value) ? 'array' : 'object') : 'null']!
    : JSON.stringify(value);

/** How a value of the wrong type was probably meant. */
function remedy(wanted: unknown, data: unknown, [key]: string[] = []): string {
  if (wanted === 'string' && data !== null) return ': put it in quotes';
  if (wanted === 'array' && typeof data === 'string') return `: write [${describe(data)}]`;
  if (wanted === 'array' && data instanceof Object) return ': start each item with "- "';
  if (wanted === 'object' && typeof data === 'string' && key) return `: write { ${key}: … }`;
  return '';
}

function faultOf({ instancePath, keyword, params, data, parentSchema, message }: ErrorObject): Fault | undefined {
  const path = instancePath
    .split('/')
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~')));
  const name = path.findLast((key) => typeof key === 'string') ?? 'the file';
  const subject = typeof path.at(-1) === 'number' ? `an item of ${name}` : name;
  const fault = (text: string): Fault => ({ path, message: text });
  switch (keyword) {
    case 'if':
      return undefined;
    case 'additionalProperties': {
      const kind = name === 'steps' ? 'step' : name === 'settings' ? 'setting' : 'key';
      const key = String(params.additionalProperty);
      const isLoose = path.length === 0 && settingNames.includes(key);
      const text = isLoose
        ? `"${key}" is a setting: indent it under "settings:"`
        : unknown(kind, key, Object.keys(parentSchema?.properties));
      return { path: [...path, key], atKey: true, message: text };
    }
    case 'enum':
      if (name === 'version') return fault(`unknown version ${describe(data)}: this skim reads version 1`);
      return fault(unknown(name === 'steps' ? 'step' : name, data, params.allowedValues));
    case 'required':
      return fault(
        params.missingProperty === 'version' ? 'add "version: 1"' : `${subject} needs "${params.missingProperty}"`,
      );
    case 'type': {
      const wanted = [params.type].flat().map((type: string) => typeNames[type]);
      return fault(
        `${subject} must be ${wanted.join(' or ')}, not ${describe(data)}${remedy(params.type, data, parentSchema?.required)}`,
      );
    }
    case 'pattern':
      return fault(
        name === 'id' ? `bad id ${describe(data)}: use letters, digits and hyphens` : `${subject} ${message}`,
      );
    case 'format':
      return fault(`bad regex ${describe(data)}: ${regexFault(String(data))}`);
    case 'maxProperties':
      return fault('a step has one name, with its options indented under it');
    case 'minProperties':
      return fault(`${subject} is empty`);
    default:
      return fault(`${subject} ${message}`);
  }
}

export function schemaFaults(policy: unknown): Fault[] {
  if (validate(policy)) return [];
  const faults = (validate.errors ?? []).flatMap((error) => faultOf(error) ?? []);
  return [...new Map(faults.toReversed().map((fault) => [`${fault.path}`, fault])).values()].reverse();
}
