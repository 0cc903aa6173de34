import { readdirSync, readFileSync } from 'node:fs';
import { outlineOf } from '../../../src/digest/outline/outline.ts';
import { runSteps } from '../../../src/digest/run-steps.ts';
import { contextOf } from '../../support/digest.ts';

export const fixtureNames = readdirSync(new URL('fixtures', import.meta.url)).filter((name) => name !== 'expected');

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

/** Symbols as rows of `start-end kind name`, members indented. */
export const listing = (symbols, indent = '') =>
  symbols.flatMap(({ start, end, kind, owner = '', name, children = [] }) => [
    `${indent}${start}-${end} ${kind} ${owner}${name}`,
    ...listing(children, `${indent}  `),
  ]);

export const listingOf = async (path, content) => listing((await outlineOf(path, content)).symbols);

/** What the map step makes of a file; undefined if it lets it pass. */
export const mapOf = (path, content, options = {}, context = {}) =>
  runSteps([{ map: options }], contextOf('', { tool: 'Read', file: { path, content }, ...context }));

export const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');
