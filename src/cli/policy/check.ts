import { plural } from '../../facts/text.ts';
import { errorLines, warningLines } from './problems.ts';
import { targetsOf } from './targets.ts';

export default async function check(paths: string[]): Promise<number> {
  const all = (await targetsOf(paths)).map((target) => target.policies);
  const [errors, warnings] = [new Set(all.flatMap(errorLines)), new Set(all.flatMap(warningLines))];
  const files = new Set(all.flatMap(({ sources }) => sources.map((source) => source.file)));
  const summary = `${plural(files.size, 'file')} checked: ${plural(errors.size, 'error')}, ${plural(warnings.size, 'warning')}`;
  console.log([...errors, ...warnings, summary].join('\n'));
  return errors.size > 0 ? 1 : 0;
}
