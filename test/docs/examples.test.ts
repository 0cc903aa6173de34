// Runs each page's examples in order, in one scratch repository. A block marked `file=NAME` is written there, and in a
// `console` block each `$ ` line is run and must print what follows it, where `…` stands for anything.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch, writeTree } from '../support/scratch.ts';
import { nodeOnlyPath, repo, skim, skimBin } from '../support/skim.ts';

const root = join(import.meta.dirname, '..', '..');
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)];
const textOf = (page) => readFileSync(join(root, page), 'utf8');
const blocksOf = (page) =>
  [...textOf(page).matchAll(/^```(\w*)(?: file=(\S+))?\n([^]*?)^```$/gm)].map(([, kind, file, text]) => ({
    kind,
    file,
    text,
  }));

function patternOf(expected) {
  const pieces = expected.trim().split(/\s*(?<!\[)…\s*/);
  return new RegExp(`^${pieces.map((piece) => piece.replace(/[^\w\s]/g, '\\$&').replace(/ +/g, ' +')).join('[^]*')}$`);
}

const isRunnable = ({ kind, text }) => kind === 'console' || (kind === 'yaml' && /^version: 1$/m.test(text));

test.each(pages.filter((page) => blocksOf(page).some(isRunnable)))('the examples in %s', (page) => {
  const cwd = repo();
  const env = {
    HOME: process.env.HOME,
    TMPDIR: process.env.TMPDIR,
    PATH: [dirname(skimBin), nodeOnlyPath(), '/usr/bin', '/bin'].join(':'),
  };
  for (const block of blocksOf(page)) {
    const { kind, file, text } = block;
    if (file) chmodSync(join(writeTree(cwd, { [file]: text }), file), 0o755);
    if (kind === 'yaml' && isRunnable(block) && !file) {
      expect(skim(['policy', 'test', scratch({ 'example.yaml': text })])).toMatchObject({ status: 0 });
    }
    for (const [, command, expected] of kind === 'console' ? text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm) : []) {
      const { stdout } = spawnSync('/bin/sh', ['-c', `exec 2>&1; ${command}`], { cwd, env, encoding: 'utf8' });
      expect(stdout.trim(), command).toMatch(patternOf(expected));
    }
  }
});

describe('links', () => {
  const anchorsOf = (page) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const isBroken = (page, link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  };
  test.each(pages)('in %s lead somewhere', (page) => {
    const links = [
      ...textOf(page)
        .replace(/^```[^]*?^```|`[^`]*`/gm, 'code')
        .matchAll(/\]\((?!https?:)([^)]+)\)/g),
    ].map(([, link]) => link);
    expect(links.filter((link) => isBroken(page, link))).toEqual([]);
  });
  test('the README lists every page', () =>
    expect(pages.slice(1).filter((page) => !textOf('README.md').includes(`(${page})`))).toEqual([]));
});
