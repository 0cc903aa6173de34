// The digest action: run the rule's steps, keep the digest only if it is the better deal, save the original.
import { basename, resolve } from 'node:path';
import { keepCost, turnCost } from '../cost/outlook.ts';
import { outlookOf } from '../cost/pays.ts';
import { tokensOf } from '../cost/tokens.ts';
import { runSteps, stepName } from '../digest/run-steps.ts';
import type { Digest, DigestContext } from '../digest/types.ts';
import type { Result } from '../facts/call.ts';
import { isCredentialPath } from '../facts/credentials.ts';
import { failureChars, successChars } from '../facts/host-limits.ts';
import { without } from '../facts/ranges.ts';
import type { Subject } from '../facts/subject.ts';
import { countLines, countNewlines } from '../facts/text.ts';
import type { Rule } from '../policy/types.ts';
import { messageOf } from '../store/log.ts';
import { focusOf } from './focus.ts';
import { bareFrame, frame } from './frame.ts';
import { keyOf, retiredEvent } from './history.ts';
import { allow, type Outcome } from './outcome.ts';
import type { World } from './world.ts';

/** A digest may be this large, whatever the host would show, if it brings back what the host would cut. */
const rescueChars = 4096;
const frameChars = 300;

async function readIfAllowed(path: string, world: World): Promise<string | undefined> {
  if (isCredentialPath(path)) return undefined;
  const verdict = await world.verdict?.('Read', { file_path: path }).catch(() => 'unknown');
  return (verdict ?? 'allow') === 'allow' ? world.readFile(path) : undefined;
}

function contextOf(subject: Subject, result: Result, world: World): DigestContext {
  const { call, command, content, file } = subject;
  const cwd = command()?.cwd ?? call.cwd;
  const hostLimit = result.failed ? failureChars : successChars;
  return {
    tool: call.tool,
    input: call.input,
    text: result.text,
    argv: command()?.writer?.argv,
    exitCode: result.exitCode,
    cwd,
    file: content() === undefined ? undefined : { path: file()!, content: content()! },
    focus: focusOf(subject, world.memory.of(call.agentId)),
    hostLimit,
    room: (result.cut ? Math.min(hostLimit, Math.max(result.shownChars, rescueChars)) : hostLimit) - frameChars,
    readFile: (path) => readIfAllowed(resolve(cwd, path), world),
    cache: world.cache,
    aged: call.aged && { ...call.aged, isDigest: result.closingLine !== undefined },
  };
}

type Digester = Pick<Rule, 'id' | 'steps'> & Partial<Pick<Rule, 'layer'>>;

function hasBackedOff(rule: Digester, { call }: Subject, world: World): boolean {
  const tally = world.memory.of(call.agentId).tallies.get(rule.id);
  if (!tally || tally.regrets < world.policies.settings.regret_limit) return false;
  const outlook = outlookOf(call, world.prices());
  const kept = tokensOf(tally.savedChars - tally.regrettedChars, call.model);
  return keepCost(kept, outlook) < tally.regrets * turnCost(outlook);
}

/** Cleaning loses nothing, so it needs no original. It is used even where a count is longer than the lines it folds. */
function cleaned(made: Digest | undefined, result: Result): Outcome | undefined {
  const text = made?.isOnlyCleaned ? bareFrame(made.text, result) : undefined;
  const fits = text !== undefined && text.length <= Math.max(result.shownChars, rescueChars);
  return fits ? { action: 'digest', text } : undefined;
}

/** The lines of a whole file that its digest leaves out. Claude Code counts `cat FILE` as a Read too. */
function hiddenBy(made: Digest, { call, content, realFile }: Subject, world: World) {
  const whole = content();
  if (whole === undefined || call.result?.totalChars) return undefined;
  const totalLines = call.result?.read?.totalLines ?? countNewlines(world.readFile(realFile()) ?? whole) + 1;
  return { path: realFile(), totalLines, unread: (made.map?.shown ?? []).reduce(without, [[1, countLines(whole)]]) };
}

async function make(
  rule: Digester,
  subject: Subject,
  world: World,
  worker?: DigestContext['worker'],
): Promise<Outcome> {
  const { call } = subject;
  if (!call.result || call.result.isOpaque) return allow('not-recognised');
  const result = { ...call.result, text: subject.content() ?? call.result.text };
  if (!call.batch?.asked && hasBackedOff(rule, subject, world)) return allow('backed-off');
  const context = { ...contextOf(subject, result, world), worker };
  const run = world.runSteps ?? runSteps;
  const made = await run(rule.steps ?? ['general'], context);
  if (!made) return allow('not-recognised');
  const alwaysCleans = world.policies.settings.always_clean && call.tool === 'Bash' && !result.partial;
  const bare = alwaysCleans && cleaned(made, result);
  if (bare) return bare;

  const isOwnOriginal = call.tool === 'Read' && context.file !== undefined;
  const limit =
    result.cut && !isOwnOriginal
      ? Math.max(result.shownChars, rescueChars)
      : result.shownChars * (1 - world.policies.settings.min_saving);
  const place =
    isOwnOriginal || result.closingLine
      ? undefined
      : result.savedAt
        ? { path: result.savedAt, save: () => {} }
        : world.originalOf(result.text);
  const text = frame(made.text, result, place?.path, call.phase === 'call');
  const { length } = world.asShown?.(text) ?? text;
  if (!(length <= limit))
    return (alwaysCleans && cleaned(await run(['clean'], context), result)) || allow('saves-too-little');
  if (!world.policies.settings.dry_run) place?.save();

  const given = {
    rule: rule.id,
    key: keyOf(call),
    savedChars: result.shownChars - length,
    original: place && basename(place.path),
  };
  return {
    action: 'digest',
    text,
    original: place?.path,
    shown: made.map?.shown,
    event:
      call.phase === 'aged'
        ? retiredEvent(subject, given)
        : { type: 'digested', given, file: hiddenBy(made, subject, world) },
    entry: { before: result.shownChars, after: length, cached: made.map?.cached },
  };
}

export async function digest(rule: Digester, subject: Subject, world: World): Promise<Outcome> {
  if (!rule.steps?.some((step) => stepName(step) === 'worker')) return make(rule, subject, world);
  const { Worker } = await import('./worker.ts');
  const worker = new Worker(rule.layer, subject, world);
  const steps = worker.stepsWithFallback(rule.steps) as Rule['steps'];
  // Whatever becomes of the digest, the money was spent.
  const outcome = await make({ ...rule, steps }, subject, world, worker).catch((error) => {
    world.report(messageOf(error));
    return allow('fault');
  });
  return { ...outcome, entry: { ...outcome.entry, worker: worker.use } };
}
