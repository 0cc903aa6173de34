// What a call would return, for a digest that is given before it runs.
import type { Call, Result } from '../../facts/call.ts';
import { isRanged, subjectOf } from '../../facts/subject.ts';
import { isBinary } from '../../facts/text.ts';
import type { World } from '../../pipeline/world.ts';
import { resultOf } from '../results.ts';
import { readOf } from '../unchanged-stub.ts';
import { previewGrep } from './grep.ts';

function previewRead(call: Call, world: World): Result | undefined {
  const { file, content } = subjectOf(call, world.readFile);
  const text = isRanged(call) ? undefined : content();
  return text && !isBinary(text) ? resultOf('Read', call.input, readOf(file()!, text), () => text) : undefined;
}

/** Undefined unless the call would run unasked, and with nothing else to refuse it or to change its result. */
export async function preview(call: Call, world: World, hostPid: number): Promise<Result | undefined> {
  const { tool, input } = call;
  if (tool !== 'Read' && tool !== 'Grep') return undefined;
  if ((await world.verdict?.(tool, input)) !== 'allow' || (await world.isGuarded?.(tool))) return undefined;
  return tool === 'Read' ? previewRead(call, world) : previewGrep(call, world, hostPid);
}
