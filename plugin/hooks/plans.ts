// A call need not wait for the child while the plan for its tool still stands: in the same folder of the same
// conversation, in the same turn, with none of the user's policy files changed.
import { ask, type Host, settled } from './link.ts';
import type { Conversation, Plan, ToolCall } from './protocol.ts';

let standing = { key: '', plans: new Map<string, Plan>() };
let watched: string[] = [];

export const forgetPlans = (): void => standing.plans.clear();

export async function planFor(host: Host, conversation: Conversation, call: ToolCall): Promise<Plan | undefined> {
  const stamps = await Promise.all(watched.map(host.stampOf));
  const key = JSON.stringify([conversation.sessionId, conversation.cwd, watched, stamps]);
  if (standing.key !== key) standing = { key, plans: new Map() };
  const { plans } = standing;
  const known = plans.get(call.tool);
  if (known?.stands && !new RegExp(known.stands.exceptFor).test(String(call.input.command))) return known;
  await settled();
  const plan = await ask(host, 'before', { conversation, call });
  if (plan?.stands) {
    watched = plan.stands.paths;
    plans.set(call.tool, plan);
  }
  return plan;
}
