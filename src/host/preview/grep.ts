// The lines that a content-mode Grep would return.
import { resolve } from 'node:path';
import { type Call, inputText, type Result } from '../../facts/call.ts';
import { expandHome, fromRoot } from '../../facts/paths.ts';
import type { World } from '../../pipeline/world.ts';
import { withSearchCap } from '../results.ts';
import { ripgrep } from './ripgrep.ts';

const defaultLimit = 250;
const always = ['--hidden', '--max-columns=500', '--with-filename', '--line-number', '--null', '--no-heading'];
const versionControl = ['.git', '.svn', '.hg', '.bzr', '.jj', '.sl'];

/** Each value is joined to its option, so none can be taken for another option. */
function argumentsOf(call: Call, target: string): string[] {
  const { input } = call;
  const text = (name: string) => inputText(call, name) ?? '';
  const valued = (option: string, value: unknown) => ((value ?? '') === '' ? [] : [`--${option}=${String(value)}`]);
  const globs = text('glob')
    .split(/\s+/)
    .flatMap((glob) => (glob.includes('{') ? glob : glob.split(',')));
  const around = input.context ?? input['-C'] ?? undefined;
  return [
    ...always,
    ...[...versionControl.map((name) => `!${name}`), ...globs].flatMap((glob) => valued('glob', glob)),
    ...(input.multiline ? ['--multiline', '--multiline-dotall'] : []),
    ...(input['-i'] ? ['--ignore-case'] : []),
    ...(input['-o'] ? ['--only-matching'] : []),
    ...valued('before-context', around ?? input['-B']),
    ...valued('after-context', around ?? input['-A']),
    ...valued('type', text('type')),
    `--regexp=${text('pattern')}`,
    '--',
    target,
  ];
}

export async function previewGrep(call: Call, world: World, hostPid: number): Promise<Result | undefined> {
  const { input, cwd } = call;
  if (input.output_mode !== 'content' || !inputText(call, 'pattern')) return undefined;
  const target = resolve(cwd, expandHome(inputText(call, 'path') ?? '.'));
  const found = await ripgrep(argumentsOf(call, target), cwd, hostPid);
  if (!found) return undefined;

  const offset = Number(input.offset ?? 0);
  const limit = Number(input.head_limit ?? defaultLimit) || Infinity;
  const verdicts = new Map<string, string | undefined>();
  const rows: string[] = [];
  let isDenied = false;
  for (const row of found.output.split(/\r?\n/)) {
    if (rows.length > offset + limit) break;
    const [, path, mark, rest] = /^([^\0]+)\0\d+([:-])(.*)$/s.exec(row) ?? [];
    if (row === '--' && !isDenied) rows.push(row);
    if (row === '--' || row === '') continue;
    // Anything else is a note on a binary file, or a piece of a name that holds a newline.
    if (!path) return undefined;
    if (!verdicts.has(path)) verdicts.set(path, await world.verdict?.('Read', { file_path: path }));
    // Claude Code too leaves a denied file out of a search.
    if ((isDenied = verdicts.get(path) === 'deny')) continue;
    if (verdicts.get(path) !== 'allow') return undefined;
    const numbered = input['-n'] === false ? rest : row.slice(path.length + 1);
    rows.push(path === target ? numbered! : `${fromRoot(cwd, path)}${mark}${numbered}`);
  }

  const hasMore = rows.length > offset + limit;
  if (!hasMore && !found.isComplete) return undefined;
  const text = rows.slice(offset, offset + limit).join('\n');
  const notices = hasMore ? `[… more matches past these ${limit} lines]` : '';
  return withSearchCap({ text, notices, failed: false, shownChars: text.length });
}
