// Outside the mod: the cheapest transport that surely goes where the conversation goes.
import { apiTransport } from './api.ts';
import { findClaude, runClaude } from './claude.ts';
import { cliTransport } from './cli.ts';
import type { Choice, Env } from './transport.ts';

const statusMs = 3000;

const isOn = (value = ''): boolean => !/^(0|false|no|off|)$/i.test(value.trim());

const anyOn = (env: Env, names: RegExp): boolean =>
  Object.keys(env).some((name) => names.test(name) && isOn(env[name]));

/** Any such switch but the known few is taken for a provider, so that a new provider is not bypassed. */
const otherProvider = /^CLAUDE_CODE_USE_(?!POWERSHELL_TOOL|NATIVE_FILE_SEARCH)/;

/** Ways to the endpoint that Claude Code takes and the SDK would not. */
function hasDetour(env: Env): boolean {
  const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$)/.test(env.ANTHROPIC_BASE_URL ?? '');
  return anyOn(env, /^(ANTHROPIC_UNIX_SOCKET|CLAUDE_CODE_CLIENT_CERT)$/) || (!isLocal && anyOn(env, /^https?_proxy$/i));
}

/** In a terminal the user may have declined the key in favour of a login. With no login, they cannot have. */
async function mayBeStray(env: Env, claude: string | undefined): Promise<boolean> {
  if (env.CLAUDE_CODE_ENTRYPOINT !== 'cli' || !env.ANTHROPIC_API_KEY || env.ANTHROPIC_AUTH_TOKEN) return false;
  if (!claude) return true;
  const keyless = { ...env, ANTHROPIC_API_KEY: undefined };
  const { json } = await runClaude<{ loggedIn?: boolean }>(claude, ['auth', 'status'], keyless, statusMs);
  return json?.loggedIn !== false;
}

export async function chooseTransport(model: string, env: Env): Promise<Choice<'api' | 'cli'>> {
  if (anyOn(env, /^CLAUDE_CODE_(SUBPROCESS_ENV_SCRUB|PROVIDER_MANAGED_BY_HOST)$/))
    return { reason: "Claude Code keeps the conversation's provider or credentials to itself" };
  const claude = findClaude(env);
  const isDirect = !anyOn(env, otherProvider);
  if (isDirect && (await mayBeStray(env, claude)))
    return { reason: 'the conversation may be on a login and not on ANTHROPIC_API_KEY' };
  // Only Claude Code knows what an alias such as `haiku` stands for.
  const isModelId = /claude-[\w.:@-]+$/.test(model);
  const hasKey = Boolean(env.ANTHROPIC_AUTH_TOKEN || env.ANTHROPIC_API_KEY);
  if (hasKey && isDirect && isModelId && !hasDetour(env)) return apiTransport(env);
  if (claude) return cliTransport(claude, env);
  return { reason: `no claude on PATH, and ${hasKey ? 'this provider, proxy or model alias needs it' : 'no API key'}` };
}
