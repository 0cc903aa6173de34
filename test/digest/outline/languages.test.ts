import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { languages } from '../../../src/digest/outline/languages/index.ts';
import { outlineOf } from '../../../src/digest/outline/outline.ts';
import { languageOf } from '../../../src/digest/outline/recognise.ts';
import { distDir } from '../../../src/store/installed.ts';
import { fixture, fixtureNames, listing } from './support.ts';

describe.each(fixtureNames)('%s', (name) => {
  it('has the symbols, ranges and imports written in fixtures/expected', async () => {
    const { language, imports = [], about = '', byLines, symbols } = await outlineOf(name, fixture(name));
    const rows = [`${language} ${about}`.trim(), `imports: ${imports.join(', ')}`.trim(), ...listing(symbols)];
    await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot(`fixtures/expected/${name}.txt`);
    expect(byLines).toBeFalsy();
  });

  it('reads the same with a BOM and CRLF', async () => {
    const windows = `\uFEFF${fixture(name).replaceAll('\n', '\r\n')}`;
    expect(await outlineOf(name, windows)).toEqual(await outlineOf(name, fixture(name)));
  });
});

it('has a fixture for every language', () => {
  const covered = new Set(fixtureNames.map((name) => languageOf(name, fixture(name))));
  expect(languages.filter((language) => !covered.has(language)).map(({ name }) => name)).toEqual([]);
});

it('ships a licence notice for every grammar', () => {
  const notices = readFileSync(join(distDir, 'grammars/NOTICES.txt'), 'utf8');
  expect(languages.filter(({ grammar }) => grammar && !notices.includes(`\n${grammar} `))).toEqual([]);
});

it.each([
  ['src/MAIN.PY', '', 'python'],
  ['Dockerfile.dev', '', 'dockerfile'],
  ['dockerfile.go', '', 'go'],
  ['GNUmakefile', '', 'makefile'],
  ['Rakefile', '', 'ruby'],
  ['bin/tool', '#!/usr/bin/env -S FOO=1 python3.12 -u\n', 'python'],
  ['bin/tool', '\uFEFF#!/bin/sh\r\n', 'shell'],
  ['list.h', 'struct list { int size; };', 'c'],
  ['list.h', 'namespace app {\n}', 'cpp'],
  ['View.h', '@interface View : NSObject\n@end', 'objective-c'],
  ['web/package-lock.json', '', 'npm lockfile'],
  ['app.log.1', '', 'log'],
  ['notes.txt', 'def f():', undefined],
])('takes %s with %j for %s', (path, content, name) => {
  expect(languageOf(path, content)?.name).toBe(name);
});
