// Names the worker's transport, without calling a model.
import type { Settings } from '../../policy/types.ts';
import { seenHost } from '../../store/seen-host.ts';
import { chooseTransport } from '../../worker/transports/choose.ts';
import type { Finding } from './finding.ts';

const ways = {
  api: 'the Messages API, with the key in the environment',
  cli: '`claude -p`',
};

export async function workerFinding({ model }: Settings): Promise<Finding> {
  const topic = 'worker';
  if (!model) return { topic, state: 'note', text: 'no model is set' };
  const choice = await chooseTransport(model, process.env);
  const own = choice.name ? `${choice.name} (${ways[choice.name]})` : `no transport: ${choice.reason}`;
  const seen = seenHost();
  if (seen?.route === 'mod' && seen.holdsChild) {
    const text = `${model} by host (Claude Code's own client)`;
    return { topic, state: 'ok', text, details: [`outside the mod, ${own}`] };
  }
  return { topic, state: choice.name ? 'ok' : 'note', text: choice.name ? `${model} by ${own}` : own };
}
