// Node, Claude Code, and the route between them.
import { claudeVersion, firstWithMods, isAtLeast } from '../../host/install/claude.ts';
import { seenHost } from '../../store/seen-host.ts';
import type { Finding } from './finding.ts';

export function nodeFinding(): Finding {
  const fits = isAtLeast(process.versions.node, '20.19');
  return {
    topic: 'Node',
    state: fits ? 'ok' : 'problem',
    text: `${process.versions.node}${fits ? '' : ': skim needs 20.19 or later'}`,
  };
}

export async function claudeFinding(): Promise<Finding> {
  const version = await claudeVersion();
  if (!version)
    return { topic: 'Claude Code', state: 'note', text: 'not on PATH; pipes and `skim run` work without it' };
  return {
    topic: 'Claude Code',
    state: 'ok',
    text: `${version}${isAtLeast(version, firstWithMods) ? '' : ', which has no mods, so old results cannot be retired: `skim install` sets up command hooks'}`,
  };
}

export function routeFinding(): Finding {
  const seen = seenHost();
  if (process.env.SKIM_SESSION === undefined && !seen) {
    return {
      topic: 'route',
      state: 'note',
      text: 'no conversation has loaded skim yet: start Claude Code once it is installed',
    };
  }
  const route = seen?.route === 'hook' && !process.env.SKIM_SESSION ? 'command hooks' : 'mod';
  const when = process.env.SKIM_SESSION
    ? 'live in this conversation'
    : `last loaded ${seen?.at}${seen?.version ? ` by Claude Code ${seen.version}` : ''}`;
  const slow = seen?.holdsChild === false ? '; this version starts Node for each call, and a newer one is faster' : '';
  const details = route === 'mod' ? [] : ['Old results cannot be retired this way: /skim compact needs the mod.'];
  return { topic: 'route', state: 'ok', text: `${route}, ${when}${slow}`, details };
}
