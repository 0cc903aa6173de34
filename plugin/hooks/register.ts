// Wires Claude Code's events to skim's Node process, which makes every decision.
import type { EngineInterface, Register } from 'claude-code';
import * as between from './between-turns.ts';
import { ask, inBackground, type Host, linkFault, settled, watchChild } from './link.ts';
import { forgetPlans, planFor } from './plans.ts';
import type { Conversation, Services } from './protocol.ts';
import { replacementFor, takeResult } from './results.ts';
import { unsigned, verbatim } from './screen.ts';

let prompt: string | undefined;
let transcript: { sessionId: string; path?: string } | undefined;

const { retiring } = between;

/** The prompt goes to the child with every call. What is asked stands before or after a long paste. */
const endsOf = (text: string, chars = 10_000): string =>
  text.length > 2 * chars ? `${text.slice(0, chars - 1)}\n${text.slice(-chars)}` : text;

const skim = ($: EngineInterface, ...args: string[]) => ['node', `${$.plugin.root}/bin/skim`, ...args];

function hostOf($: EngineInterface): Host {
  return {
    async open() {
      let token: Awaited<ReturnType<EngineInterface['process']['open']>>['token'];
      try {
        ({ token } = await $.process.open({ argv: skim($, 'serve') }));
      } catch (error) {
        if (error instanceof TypeError) return undefined;
        throw error;
      }
      return {
        send: (text) => $.process.send({ token, text }),
        async read() {
          const piece = await $.process.read({ token });
          return 'exit' in piece ? undefined : piece.stream === 'stdout' && 'text' in piece ? piece.text : '';
        },
        close: () => $.process.close({ token }),
      };
    },
    run: async (stdin) => (await $.process.run(skim($, 'serve'), { stdin, timeoutMs: 70_000 })).stdout,
    async serve({ name, request }) {
      if (name === 'check') return (await $.tool.check(request as Services['check'][0])).decision;
      const answer = await $.model.complete(request as Services['complete'][0]);
      const { usage, model } = answer;
      if (answer.isAnswered) return { text: answer.text, usage, model };
      return { failure: ['status' in answer && answer.status, answer.reason].filter(Boolean).join(' '), usage, model };
    },
    show: (line) => void $.ui.log(unsigned(line)),
    stampOf: (path) => $.fs.stat(path).then(JSON.stringify, () => ''),
    after: (ms, act) => $.clock.after(ms, act),
  };
}

const transcriptOf = async ($: EngineInterface) => (await $.session.info()).transcriptPath;

async function whereOf($: EngineInterface): Promise<Conversation> {
  const [sessionId, cwd] = await Promise.all([$.session.id(), $.session.cwd()]);
  // A mod that is loaded in the middle of a conversation has not seen its start.
  if (transcript?.sessionId !== sessionId)
    transcript = { sessionId, path: await transcriptOf($).catch(() => undefined) };
  return { sessionId, cwd, prompt, transcriptPath: transcript.path };
}

async function withUsage($: EngineInterface, conversation: Conversation): Promise<Conversation> {
  const [model, { context }] = await Promise.all([$.session.model(), $.session.usage()]);
  return { ...conversation, model, contextTokens: context?.tokens };
}

let keepsEnd = false;

/** With a higher limit, a failure ends with its true last lines. A limit that the user has set is left alone. */
async function keepEnd($: EngineInterface, isWanted = false): Promise<void> {
  if (isWanted === keepsEnd) return;
  if (isWanted && (await $.env.get('BASH_MAX_OUTPUT_LENGTH'))) return;
  await $.env.set('BASH_MAX_OUTPUT_LENGTH', isWanted ? '150000' : undefined);
  keepsEnd = isWanted;
}

function sessionOf($: EngineInterface): between.Session {
  return {
    host: hostOf($),
    conversation: async () => withUsage($, await whereOf($)),
    rows: () => $.session.messages(),
    sent: () => $.session.messages({ as: 'api' }),
    cache: async () => (await $.session.usage()).promptCache,
    compact: () => $.session.compact({ instructions: retiring }),
    runCompact: () => $.command.run({ command: 'compact', args: retiring }),
    redraw: () => $.ui.invalidate('ui.render'),
  };
}

/** A plugin's call is not judged by the user's rules, so they are asked first. The agent sees nothing of it. */
async function remindOf($: EngineInterface, file_path: string): Promise<void> {
  const { decision } = await $.tool.check({ tool: 'Read', input: { file_path } });
  if (decision === 'allow') await $.tool.call({ tool: 'Read', file_path, limit: 1 });
}

export const register: Register = (on) => {
  on('session.start', async ($, e, next) => {
    await $.command.register({
      name: 'skim',
      description: 'Check on skim, or run one of its commands',
      argumentHint: '[stats | explain | compact | on | off | …]',
    });
    between.started(sessionOf($), e.isInteractive);
    return next(e);
  });

  on('classic.SessionStart', async ($, e, next) => {
    transcript = { sessionId: e.session_id, path: e.transcript_path };
    const { version } = await $.session.version();
    const conversation = { sessionId: e.session_id, cwd: e.cwd, transcriptPath: e.transcript_path };
    inBackground(ask(hostOf($), 'start', { conversation, hostVersion: version }));
    await between.opened(sessionOf($), e.source, e.seconds_since_last_response, e.prompt_cache_likely_expired);
    // By this the plugin's SessionStart command hook knows that the mod runs.
    await $.env.set('SKIM_MOD_SESSION', e.session_id).catch(() => {});
    return next(e).finally(() => $.env.set('SKIM_MOD_SESSION', undefined));
  });

  on('prompt.submit', ($, e, next) => {
    if (!e.isMeta) prompt = endsOf(e.text);
    return next(e);
  });

  on('tool.call', async ($, e, next) => {
    // What another plugin calls for itself never reaches the model.
    if (next.origin.plugin !== 'engine') return next(e);
    const { tool, tool_use_id: id, agentId, ...input } = e;
    const host = hostOf($);
    const call = { id, tool, input, agentId };
    const where = await whereOf($);
    const plan = await planFor(host, where, call);
    if (plan?.deny) return { deny: plan.deny };
    if (tool === 'Bash') await keepEnd($, plan?.keepsEnd);
    if (plan?.forgotten) await remindOf($, plan.forgotten).catch(() => {});

    const hasDied = watchChild(host);
    const ran = await next(e);
    if (plan && id && ran.deny === undefined && !(await hasDied())) {
      const record = tool === 'Bash' || tool === 'Read' ? ran.result : undefined;
      const result = { text: ran.text, isError: ran.isError, result: record };
      await takeResult(host, { conversation: () => withUsage($, where), call, result }, plan.floor);
    }
    return ran;
  });

  on('session.append', { door: 'tool-result' }, async ($, e, next) => {
    const content = [];
    for (const block of e.message.content) {
      const shown =
        block.type === 'tool_result'
          ? await replacementFor(hostOf($), String(block.tool_use_id), block.content)
          : undefined;
      content.push(shown === undefined ? block : { ...block, content: shown });
    }
    return next({ ...e, message: { ...e.message, content } });
  });

  on('turn.start', (_, e, next) => {
    if (!e.agentId) between.turnStarted();
    forgetPlans();
    return next(e);
  });

  on('turn.complete', async ($, e, next) => {
    await settled();
    if (!e.agentId) await between.turnEnded(sessionOf($), e.reason === 'answer').catch(() => {});
    return next(e);
  });

  on('prompt.edit', async ($, e, next) => {
    const isPrompt = /^[^/!]/.test(e.text || e.inputText);
    if (isPrompt && between.isDue()) await between.retireNow(sessionOf($));
    return next(e);
  });

  on('session.compact', { instructions: retiring }, ($, e) =>
    between.retired(sessionOf($), e.messages, e.trigger === 'manual'),
  ).catch(() => ({ skip: between.unchanged }));

  // Reached only if the hook above was skipped. What would follow is the host's summary, which is paid for.
  on('classic.PreCompact', { custom_instructions: retiring }, () => ({ block: between.unchanged }));

  on('ui.render', { component: 'SessionMode' }, (_, e, next) => {
    const line = between.quietLine();
    return next(line ? { ...e, props: { ...e.props, modes: [...e.props.modes, line] } } : e);
  });

  on('command.run', { command: 'skim' }, async ($, e) => {
    if (e.args.trim().toLowerCase() === 'compact')
      return { text: await between.askedToRetire(sessionOf($)), isTextDisplayOnly: true };
    const { sessionId, cwd } = await whereOf($);
    const env = { SKIM_SESSION: sessionId, SKIM_HOST_VERSION: (await $.session.version()).version };
    const ran = await $.process
      .run(skim($, 'slash', e.args), { cwd, env, timeoutMs: 300_000 })
      .catch((error: Error) => ({
        stdout: '',
        stderr: `skim needs Node 20.19 or later on PATH: ${error.message}`,
        exitCode: 1,
      }));
    const fault = linkFault() && `Latest fault of the Node process: ${linkFault()}`;
    const text = [ran.stdout.trimEnd(), ran.stderr.trimEnd(), e.args.trim() === '' && fault].filter(Boolean).join('\n');
    return {
      text: between.isOnScreen() ? verbatim(unsigned(text)) : text,
      isTextDisplayOnly: true,
      exitCode: ran.exitCode,
    };
  });
};
