// Files that look meant for skim, under a name or in a place that it does not read.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ancestorsOf } from '../../facts/paths.ts';
import { homePath } from '../../store/home.ts';
import { namesIn } from '../../store/private-files.ts';
import { repoDir, userDir } from '../load/load.ts';
import { isPolicyName } from '../load/sources.ts';
import type { Problem } from '../types.ts';

type Advice = (name: string) => string | false;

const statsOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** Where the file system ignores letter case, a name in another case is the right one. */
const isSame = (path: string, wanted: string): boolean => statsOf(path)?.ino === statsOf(wanted)?.ino;

const inRoot =
  (root: string): Advice =>
  (name) => {
    const path = join(root, name);
    if (/^\.?skim\.(ya?ml|json)$/i.test(name)) return 'move it to .skim/policy.yaml';
    if (name.toLowerCase() !== '.skim') return false;
    if (!statsOf(path)?.isDirectory()) return '.skim must be a folder, so make this .skim/policy.yaml';
    return !isSame(path, repoDir(root)) && 'rename it to .skim';
  };

const belowRoot: Advice = (name) => name === '.skim' && "move it to the repository's root";

const amongPolicies: Advice = (name) => {
  if (isPolicyName(name)) return false;
  if (/^\..*\.ya?ml$/i.test(name) && !/^\.[#_]/.test(name)) return 'take the dot off the start of its name';
  if (/\.ya?ml\.txt$|^policy(\.txt|\.json)?$/i.test(name)) return 'its name must end in .yaml or .yml';
  if (/^(policies|rules)$/i.test(name)) return 'move its files up one folder';
  return /^config\.json$/i.test(name) && 'put these under "settings" in a .yaml file';
};

const inHome: Advice = (name) => {
  const [, stem] = /^(config|prices)\.(json|jsonc|json\.txt|ya?ml)$/i.exec(name) ?? [];
  const wanted = stem ? `${stem.toLowerCase()}.json` : name.toLowerCase() === 'policies' && 'policies';
  if (wanted) return !isSame(homePath(name), homePath(wanted)) && `rename it to ${wanted}`;
  return isPolicyName(name) && 'move it into the folder policies, beside it';
};

export function misplacedFiles(root: string, cwd: string): Problem[] {
  const above = ancestorsOf(cwd);
  const places: [string, Advice][] = [
    [root, inRoot(root)],
    ...above.slice(0, Math.max(0, above.indexOf(root))).map((dir): [string, Advice] => [dir, belowRoot]),
    [repoDir(root), amongPolicies],
    [homePath(), inHome],
    [userDir(), amongPolicies],
  ];
  return places.flatMap(([dir, adviceFor]) =>
    namesIn(dir).flatMap((name) => {
      const advice = adviceFor(name);
      return advice ? { file: join(dir, name), line: 1, column: 1, message: `skim does not read this: ${advice}` } : [];
    }),
  );
}
