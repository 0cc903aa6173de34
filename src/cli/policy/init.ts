import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { rootOf } from '../../facts/paths.ts';
import { repoDir, userDir } from '../../policy/load/load.ts';
import { isPolicyName } from '../../policy/load/sources.ts';
import { packageFile } from '../../store/installed.ts';
import { writePrivate } from '../../store/private-files.ts';
import { UsageError } from '../failure.ts';
import { shortPath } from '../format.ts';

const starter = (
  id: string,
) => `# yaml-language-server: $schema=${pathToFileURL(join(packageFile('schema'), 'policy.schema.json'))}
version: 1

settings:
  passthrough_globs: []   # files that are never digested, such as docs/**

rules:
  - id: ${id}
    description: Drops the progress lines of an in-house command.
    tool: Bash
    command: ./scripts/deploy.sh
    action: digest
    steps:
      - clean
      - drop: { lines: '^uploaded ', as: uploads }
      - general

tests:
  - name: counts the uploads and shows none
    call:
      command: ./scripts/deploy.sh staging
      output: uploaded assets/part-{n}.js
      repeat: 200
    expect: { rule: ${id}, action: digest, keeps: [200 uploads], drops: [part-7.js] }
`;

function fileFor(path: string | undefined, user: boolean): string {
  if (user) return join(userDir(), 'policy.yaml');
  if (path && isPolicyName(path.replace(/^.*[/\\]/, ''))) return resolve(path);
  if (path && !statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${path}: give a repository's folder or a .yaml file`);
  }
  return join(repoDir(rootOf(resolve(path ?? '.'))), 'policy.yaml');
}

export default async function init(path: string | undefined, { user = false }): Promise<number> {
  const file = fileFor(path, user);
  if (existsSync(file)) throw new Error(`${shortPath(file)} already exists`);
  if (statSync(dirname(file), { throwIfNoEntry: false })?.isFile())
    throw new Error(`${shortPath(dirname(file))} is a file, and must be a folder`);
  if (user) writePrivate(file, starter('my-deploy'));
  else {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, starter('deploy'));
  }
  console.log(
    `Wrote ${shortPath(file)}. Edit it, then run \`skim policy test\`${user ? '' : ' and `skim policy trust`'}.`,
  );
  return 0;
}
