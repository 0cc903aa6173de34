import { plural } from '../../facts/text.ts';
import type { Policies, Source } from '../../policy/types.ts';
import { shortPath } from '../format.ts';
import { errorLines, untrustedNote, warningLines } from '../policy/problems.ts';
import { whyOff } from '../why-off.ts';
import type { Finding } from './finding.ts';

const layers: Source['layer'][] = ['kill switches', 'repo', 'config', 'user', 'preset', 'built-in'];

function layerLine(layer: Source['layer'], { sources, rules }: Policies): string {
  const files = sources.filter((source) => source.layer === layer).map(({ file }) => shortPath(file));
  if (files.length === 0) return `${layer}: none`;
  const where = layer === 'built-in' || layer === 'kill switches' ? plural(files.length, 'file') : files.join(', ');
  return `${layer}: ${layer === 'config' ? '' : `${plural(rules.filter((rule) => rule.layer === layer).length, 'rule')} in `}${where}`;
}

export function policyFindings(policies: Policies): Finding[] {
  const [errors, warnings, off] = [errorLines(policies), warningLines(policies), whyOff(policies)];
  const notes = [...warnings, ...(policies.untrusted ? [untrustedNote] : [])];
  const state = off
    ? `off: ${off}`
    : policies.settings.dry_run
      ? 'dry run: decisions are recorded and nothing changes'
      : 'on';
  return [
    { topic: 'skim', state: state === 'on' ? 'ok' : 'note', text: state },
    {
      topic: 'policies',
      state: errors.length > 0 ? 'problem' : notes.length > 0 ? 'note' : 'ok',
      text:
        errors.length > 0
          ? `${plural(errors.length, 'error')}, so everything passes`
          : plural(policies.rules.length, 'rule'),
      details: [...errors, ...notes, ...layers.map((layer) => layerLine(layer, policies))],
    },
  ];
}
