// Answers the mod's requests about old results.
import type { Requests, Standing } from '../../plugin/hooks/protocol.ts';
import { typicalContextTokens } from '../cost/outlook.ts';
import { netOfSession } from '../cost/session.ts';
import { tokensOf } from '../cost/tokens.ts';
import { agedCalls } from '../facts/aged.ts';
import { planRetirement } from '../pipeline/retire.ts';
import type { World } from '../pipeline/world.ts';
import { retiresUnasked } from '../policy/floor.ts';
import { oldOf } from './aged-result.ts';
import { freedLine, keptLine, quietLine } from './screen-lines.ts';

type Request = Requests['survey'][0];

function plannerOf({ conversation, past, cache }: Request, world: World) {
  const { cwd, model } = conversation;
  const olds = past.results.map((result) => oldOf(result, cwd, world.memory.of()));
  const calls = agedCalls(olds, past.turns);
  const chars = past.results.reduce((sum, { text }) => sum + text.length, 0);
  const contextTokens = conversation.contextTokens ?? typicalContextTokens + tokensOf(chars, model);
  return (asked: boolean, expired = cache.expired, mostTokens?: number) =>
    planRetirement(calls, { asked, cache: { ...cache, expired }, model, contextTokens, mostTokens }, world);
}

export async function survey(request: Request, world: World): Promise<Requests['survey'][1]> {
  const plan = plannerOf(request, world);
  const { retire_min_tokens, retire_payback_turns, dry_run, disabled } = world.policies.settings;
  const asked = await plan(true);
  const isWorthAsking = asked.retired.size > 0 && asked.freedTokens >= retire_min_tokens;
  const net = disabled || dry_run ? 0 : netOfSession(request.conversation.sessionId).usd;
  const mayBeDue = retiresUnasked(world.policies);

  async function standing(expired: boolean): Promise<Standing> {
    const isDue = mayBeDue && (await plan(false, expired, asked.freedTokens)).retired.size > 0;
    const pays = !isDue && isWorthAsking && (expired || asked.paybackTurns <= retire_payback_turns);
    return { isDue, line: quietLine(net, pays ? asked.freedTokens : 0) };
  }
  const now = await standing(request.cache.expired);
  return {
    now,
    onceExpired: request.cache.expired || now.isDue ? now : await standing(true),
    mayBeDue,
    nothing: asked.retired.size > 0 ? undefined : keptLine(asked, dry_run),
  };
}

export async function retire(request: Requests['retire'][0], world: World): Promise<Requests['retire'][1]> {
  const retirement = await plannerOf(request, world)(request.asked);
  const entries = retirement.commit();
  if (world.policies.settings.dry_run) for (const entry of entries) world.record(entry);
  const texts = [...retirement.retired].map(([id, { text }]): [string, string] => [id, text]);
  return {
    texts,
    entries,
    line: texts.length > 0 ? freedLine(retirement) : keptLine(retirement, world.policies.settings.dry_run),
  };
}
