// What `skim install` or a marketplace has put in place, and the ripgrep that the intercept preset counts with.
import { hasOwnHooks } from '../../host/install/hook-settings.ts';
import { linkPath, linkState, marketplaceId } from '../../host/install/plan.ts';
import { openSettings } from '../../host/install/settings-file.ts';
import { ripgrep } from '../../host/preview/ripgrep.ts';
import { loadPolicies } from '../../policy/load/load.ts';
import { shortPath } from '../format.ts';
import type { Finding } from './finding.ts';

export function installFinding(): Finding {
  const topic = 'installed';
  const [{ settings, path }, link] = [openSettings(), linkState()];
  const parts = [
    marketplaceId(settings) && `the plugin ${marketplaceId(settings)}`,
    link === 'current' && `the plugin, linked from ${shortPath(linkPath())}`,
    link === 'stale' && `a link to another copy of skim in ${shortPath(linkPath())} (\`skim install\` renews it)`,
    hasOwnHooks(settings) && `command hooks in ${shortPath(path)}`,
  ].filter(Boolean);
  if (parts.length === 0)
    return { topic, state: 'note', text: "nothing in the user's settings: `skim install` adds it" };
  if (settings.disableAllHooks)
    return { topic, state: 'problem', text: `"disableAllHooks" is set in ${shortPath(path)}` };
  return { topic, state: link === 'stale' ? 'note' : 'ok', text: parts.join('; ') };
}

export async function ripgrepFinding(): Promise<Finding> {
  const topic = 'ripgrep';
  const found = await ripgrep(['--version'], process.cwd(), Number(process.env.CLAUDE_PID)).catch(() => undefined);
  const [version] = /\d[\d.]*/.exec(found?.output ?? '') ?? [];
  if (version)
    return { topic, state: 'ok', text: `${version}, ${found?.program === 'rg' ? 'on PATH' : "Claude Code's own"}` };
  const isNeeded = (await loadPolicies(process.cwd())).rules.some((rule) => rule.id === 'intercept-grep');
  const text = 'not on PATH or in Claude Code; only the intercept preset needs it';
  return { topic, state: isNeeded ? 'problem' : 'note', text };
}
