// `claude -p`, stripped of all but the one request.
import { runClaude } from './claude.ts';
import { type Env, type Request, timedOut, type Transport } from './transport.ts';

interface Printed {
  type?: string;
  result?: unknown;
  is_error?: boolean;
  total_cost_usd?: number;
  usage?: unknown;
}

/** Variables that choose a provider or an endpoint, and hold no secret. */
const routing =
  /^(CLAUDE_CODE_USE_\w+|ANTHROPIC_\w*(BASE_URL|PROJECT_ID|RESOURCE)|AWS_(REGION|PROFILE)|CLOUD_ML_REGION)$/;

function argsOf({ model }: Request, env: Env): string[] {
  // The user's settings would otherwise win over what the conversation's project has set.
  const pinned = Object.fromEntries(Object.entries(env).filter(([name]) => routing.test(name)));
  return [
    ['-p', '--output-format', 'json', '--model', model],
    ['--system-prompt', 'Reply with JSON only.', '--tools', '', '--strict-mcp-config', '--no-session-persistence'],
    [
      '--setting-sources',
      'user',
      '--settings',
      JSON.stringify({ disableAllHooks: true, env: { ...pinned, ...inert } }),
    ],
  ].flat();
}

const inert = {
  // Else `@path` in the text would attach that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
  CLAUDE_CODE_SAFE_MODE: '1',
  CLAUDE_CODE_MAX_RETRIES: '0',
  DISABLE_PROMPT_CACHING: '1',
  MAX_THINKING_TOKENS: '0',
};

export const cliTransport = (claude: string, env: Env): Transport<'cli'> => ({
  name: 'cli',
  async send(request) {
    const { prompt, maxTokens, timeoutMs } = request;
    // With a limit of its own, it also ends if skim is killed.
    const limits = { API_TIMEOUT_MS: String(timeoutMs + 1000), CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens) };
    const own = { ...env, ...inert, ...limits, CLAUDECODE: undefined };
    const ran = await runClaude<Printed | Printed[]>(claude, argsOf(request, env), own, timeoutMs, prompt);
    if (ran.isLate) return timedOut(request);
    // With the `verbose` setting it prints every message, the result last.
    const { result, is_error, total_cost_usd, usage } = [ran.json].flat().at(-1) ?? {};
    const cost = { usage, usd: Number.isFinite(total_cost_usd) ? total_cost_usd : undefined };
    const text = typeof result === 'string' ? result : undefined;
    if (ran.exitCode === 0 && !is_error) return { ...cost, text };
    const said = ((is_error && text) || ran.stderr).trim().split('\n')[0]!.slice(0, 120);
    return { ...cost, failure: `claude -p exited with ${ran.exitCode ?? 'no code'}${said && `: ${said}`}` };
  },
});
