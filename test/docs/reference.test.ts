import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { readSchema } from '../../scripts/build/schema.mjs';
import { reference, referencePath } from '../../scripts/reference.mjs';
import { catalog } from '../../src/facts/catalog.ts';
import { operators } from '../../src/policy/logic.ts';
import { skim } from '../support/skim.ts';

const page = readFileSync(referencePath, 'utf8');

/** The names in the first column of a section's tables. */
function namesUnder(heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(heading));
  return [...section.matchAll(/^\| (`.*?`) \|/gm)]
    .flatMap(([, cell]) => cell.split(', ').map((name) => name.slice(1, -1)))
    .sort();
}

test('the tables from the schema are current: `npm run reference` updates them', () => expect(page).toBe(reference()));

test('the facts are those of the catalog', () => expect(namesUnder('Facts')).toEqual(Object.keys(catalog).sort()));

test('the operators are those of the engine', () => expect(namesUnder('Operators')).toEqual(operators.toSorted()));

test('the page of commands names every command', () => {
  const text = readFileSync(join(referencePath, '..', 'commands.md'), 'utf8');
  const listed = (...parent) =>
    [...skim([...parent, '--help']).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) =>
      ['skim', ...parent, name].join(' '),
    );
  const commands = [...listed(), ...listed('policy')];
  expect(commands).toContain('skim policy trust');
  expect(commands.filter((command) => !text.includes(`\`${command}`))).toEqual([]);
});

test('the schema names every step, both ways, and no other', () => {
  const { stepName, stepOptions } = readSchema().definitions;
  const files = readdirSync(join(referencePath, '..', '..', 'src', 'digest', 'steps'))
    .map((name) => basename(name, '.ts'))
    .sort();
  expect([stepName.enum.toSorted(), Object.keys(stepOptions.properties).sort()]).toEqual([files, files]);
});
