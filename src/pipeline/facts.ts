// The value of each fact in the catalog, for one call.
import { extname } from 'node:path';
import { pays } from '../cost/pays.ts';
import { tokensOf } from '../cost/tokens.ts';
import { toLines } from '../digest/lines.ts';
import { parseSearch } from '../digest/search/hits.ts';
import { inputText, type Result } from '../facts/call.ts';
import type { Facts } from '../facts/catalog.ts';
import { isCredentialPath } from '../facts/credentials.ts';
import { once } from '../facts/once.ts';
import { fromRoot } from '../facts/paths.ts';
import type { Subject } from '../facts/subject.ts';
import { countLines, isBinary } from '../facts/text.ts';
import { promptNames } from './focus.ts';
import { isRepeated } from './history.ts';
import type { World } from './world.ts';

/** Past this size every line is taken for a match, since no threshold is that high. */
const countedChars = 200_000;

function matchesIn(text: string): number {
  const hits = text.length > countedChars ? undefined : parseSearch(toLines(text))?.hits;
  return hits?.filter((hit) => hit.matches).length ?? countLines(text);
}

/** A fact that is absent when what it is worked out from is. */
const from = <T>(source: () => T | undefined, value: (known: T) => unknown) =>
  once(() => (source() === undefined ? undefined : value(source()!)));

/** `foreseen` gives what a call that has not run would return, if that is known. */
export function factsOf(subject: Subject, world: World, foreseen?: () => Result | undefined): Facts {
  const { call, command, content, file, paths } = subject;
  const { root, settings } = world.policies;
  const memory = world.memory.of(call.agentId);
  const text = () => call.result?.text;
  const facts: Facts = {
    tool: () => call.tool,
    input: () => call.input,
    env: () => world.env,
    settings: () => settings,
    root: () => root,
    paths: once(() => paths().map((path) => fromRoot(root, path))),
    credential: () => paths().some(isCredentialPath),
    'command.text': from(command, () => inputText(call, 'command')),
    'command.program': () => command()?.writer?.argv[0],
    'command.args': () => command()?.writer?.argv.slice(1),
    'command.programs': () => command()?.programs,
    'command.env': () => command()?.env,
    'command.compound': () => command()?.compound,
    'command.narrowed': () => command()?.narrowed,
    'file.path': from(file, (path) => fromRoot(root, path)),
    'file.extension': from(file, (path) => extname(path).slice(1).toLowerCase()),
    'file.lines': from(content, countLines),
    'file.bytes': from(content, Buffer.byteLength),
    'file.binary': from(content, isBinary),
    'result.chars': () => call.result?.totalChars ?? text()?.length,
    'result.lines': from(text, (known) => call.result?.totalLines ?? countLines(known)),
    'result.tokens': from(text, ({ length }) => tokensOf(length, call.model)),
    'result.failed': () => call.result?.failed,
    'result.exitCode': () => call.result?.exitCode,
    'result.cut': from(text, () => call.result?.cut === true),
    'result.matches': from(text, matchesIn),
    'search.matches': from(() => (call.tool === 'Grep' ? (call.result ?? foreseen?.())?.text : undefined), matchesIn),
    'history.repeated': once(() => isRepeated(subject, memory)),
    'history.edited': from(file, () => memory.files.get(subject.realFile())?.edited === true),
    'history.named': from(file, (path) => promptNames(call.prompt ?? '', path)),
    'session.promptChars': () => call.prompt?.length,
    'session.subagent': () => call.agentId !== undefined,
    'session.route': () => world.route,
    'session.model': () => call.model,
    'session.contextTokens': () => call.contextTokens,
    'cost.pays': from(
      () => call.result?.shownChars ?? content()?.length,
      (chars) => pays(chars, call, world.prices(), call.agentId ? settings.min_trips_subagent : settings.min_trips),
    ),
    'aged.turns': () => call.aged?.turns,
    'aged.edited': () => call.aged?.edited,
    'aged.turnsSinceEdit': () => call.aged?.turnsSinceEdit,
    'aged.superseded': () => call.aged?.superseded,
    'aged.attached': () => call.aged?.attached,
    'batch.asked': () => call.batch?.asked,
    'batch.cacheExpired': () => call.batch?.cacheExpired,
    'batch.freedTokens': () => call.batch?.freedTokens,
    'batch.paybackTurns': () => call.batch?.paybackTurns,
  };
  return world.amendFacts?.(facts) ?? facts;
}
