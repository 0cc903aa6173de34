// A conversation with results of every kind, and ways to compare two of its requests.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../../support/scratch.ts';
import { blocksOf, textOf } from './api.ts';
import { bash, read } from './claude.ts';
import { bigSource, project } from './project.ts';

const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

/** What `/skim compact` runs. Under -p, Claude Code waits only for this form. */
export const compact = '/compact skim: retire old results';

export const homeWith = (settings = {}) =>
  scratch({ '.claude/skim/config.json': JSON.stringify({ retire_after_turns: 3, ...settings }) });

/** A warm cache that is small beside what can be freed. */
export const cached =
  (tokens = 8000) =>
  () => ({
    input_tokens: 10,
    cache_read_input_tokens: tokens,
    cache_creation_input_tokens: 500,
    output_tokens: 10,
  });

/** `calls` is one call a turn, by name; the model then answers ONE. */
export function history() {
  const cwd = project({
    'src/rates.ts': bigSource('rate', 40),
    'src/fees.ts': bigSource('fee', 10),
    'api/routes.ts': bigSource('route', 10),
    'api/CLAUDE.md': 'Never rename a route.',
    'GUIDE.md': 'Round once, at the end.\n'.repeat(100),
    'logo.png': Buffer.from(pixel, 'base64'),
  });
  const file = (name) => read(join(cwd, name));
  const calls = {
    rates: file('src/rates.ts'),
    build: bash('sh build.sh 100 0'),
    nested: file('api/routes.ts'),
    guide: file('GUIDE.md'),
    image: file('logo.png'),
    failure: bash('sh build.sh 90 2 broken'),
    fees: file('src/fees.ts'),
    edit: { name: 'Edit', input: { file_path: join(cwd, 'src/fees.ts'), old_string: 'fee1(', new_string: 'one(' } },
    recent: bash('sh build.sh 95 0'),
  };
  return { cwd, file, names: Object.keys(calls), turns: [...Object.values(calls), 'ONE'] };
}

export function transcriptIn(home) {
  const dir = join(home, '.claude/projects');
  return join(
    dir,
    readdirSync(dir, { recursive: true }).find((name) => name.endsWith('.jsonl')),
  );
}

export const resultsIn = (request) =>
  blocksOf(request).flatMap((block) => (block.type === 'tool_result' ? textOf(block.content) : []));

export const retiredIn = (request, names) => names.filter((_, index) => resultsIn(request)[index].includes(' of old '));

/** Every block with its role, less cache marks and the host's count of the tokens left. */
export const contentOf = (request) =>
  request.messages.flatMap(({ role, content }) =>
    blocksOf({ messages: [{ content }] })
      .filter((block) => !/^(<system-reminder>\s*)?<total_tokens>/.test(block.text ?? ''))
      .map((block) => ({ role, ...block, cache_control: undefined })),
  );

/** The requests in which Claude Code asks the model to sum the conversation up. */
export const summariesIn = (requests) =>
  requests.filter((request) => /summary of the conversation|<summary>/i.test(JSON.stringify(request.messages.at(-1))));
