// skim's entries among the hooks in Claude Code's settings.
import { type HookGroup, type HookHandler, type HostSettings, isOwnHook } from '../../store/host/settings.ts';

/** Each call of these starts Node, so the tools that no rule is likely to name are left out. */
const tools = 'Bash|Read|Grep|Glob|Write|Edit|MultiEdit|NotebookEdit|WebFetch|mcp__.*';
const matchers = { PreToolUse: `^(${tools})$`, PostToolUse: `^(${tools})$`, PostToolUseFailure: '^Bash$' };

const holdsOwn = (group: HookGroup): boolean => Array.isArray(group?.hooks) && group.hooks.some(isOwnHook);

export const hasOwnHooks = ({ hooks = {} }: HostSettings): boolean => Object.values(hooks).flat().some(holdsOwn);

export function withoutOwnHooks(settings: HostSettings): HostSettings {
  if (!hasOwnHooks(settings)) return settings;
  const others = (group: HookGroup): HookGroup[] => {
    if (!holdsOwn(group)) return [group];
    const hooks = group.hooks!.filter((handler) => !isOwnHook(handler));
    return hooks.length > 0 ? [{ ...group, hooks }] : [];
  };
  const events = Object.entries(settings.hooks!).flatMap(([event, groups]) => {
    const kept = groups.flatMap(others);
    return kept.length > 0 || groups.length === 0 ? [[event, kept] as const] : [];
  });
  return { ...settings, hooks: events.length > 0 ? Object.fromEntries(events) : undefined };
}

export function withOwnHooks(given: HostSettings, handler: HookHandler): HostSettings {
  const settings = withoutOwnHooks(given);
  const hooks = { ...settings.hooks };
  for (const [event, matcher] of Object.entries(matchers))
    hooks[event] = [...(hooks[event] ?? []), { matcher, hooks: [handler] }];
  return { ...settings, hooks };
}
