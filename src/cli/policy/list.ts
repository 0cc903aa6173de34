import { shortPath, table } from '../format.ts';
import { noteProblems } from './problems.ts';
import { policiesAt } from './targets.ts';

export default async function list(paths: string[]): Promise<number> {
  const policies = await policiesAt(paths);
  const rows = policies.rules.map(({ id, action, phases, layer, place }) => [
    id,
    action,
    phases.join(','),
    layer,
    `${shortPath(place.file)}:${place.line}`,
  ]);
  console.log(table([['rule', 'action', 'phase', 'layer', 'file'], ...rows]));
  return noteProblems(policies);
}
