// Wires Claude Code's events to skim's Node process, which makes every decision.
import type { EngineInterface, Register } from 'claude-code';
import { ask, type Host, linkFault } from './link.ts';
import type { Conversation, Services, ToolCall } from './protocol.ts';
import { replaced, textOf } from './replace.ts';

interface Digested {
  conversation: Conversation;
  call: ToolCall;
  original: string;
  isError?: boolean;
  digest: string;
}

/** By tool call, from when the tool has run until its result is stored. */
const digests = new Map<string, Digested>();
let prompt: string | undefined;
let transcript: { sessionId: string; path: string } | undefined;
/** Small results are reported without waiting; the next call's question must not overtake them. */
let reported: Promise<unknown> = Promise.resolve();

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
        after: (ms, act) => $.clock.after(ms, act),
      };
    },
    run: async (stdin) => (await $.process.run(skim($, 'serve'), { stdin, timeoutMs: 70_000 })).stdout,
    async serve({ name, request }) {
      if (name === 'check') return (await $.tool.check(request as Services['check'][0])).decision;
      const answer = await $.model.complete(request as Services['complete'][0]);
      return answer.isAnswered
        ? { text: answer.text, usage: answer.usage }
        : { failure: answer.reason, usage: answer.usage };
    },
    show: (line) => void $.ui.log(line),
  };
}

async function whereOf($: EngineInterface): Promise<Conversation> {
  const [sessionId, cwd] = await Promise.all([$.session.id(), $.session.cwd()]);
  return { sessionId, cwd, prompt, transcriptPath: transcript?.sessionId === sessionId ? transcript.path : undefined };
}

async function withUsage($: EngineInterface, conversation: Conversation): Promise<Conversation> {
  const [model, { context }] = await Promise.all([$.session.model(), $.session.usage()]);
  return { ...conversation, model, contextTokens: context?.tokens };
}

export const register: Register = (on) => {
  on('session.start', async ($, e, next) => {
    await $.command.register({
      name: 'skim',
      description: 'Check on skim, or run one of its commands',
      argumentHint: '[stats | explain | on | off | …]',
    });
    return next(e);
  });

  on('classic.SessionStart', async ($, e, next) => {
    transcript = { sessionId: e.session_id, path: e.transcript_path };
    const { version } = await $.session.version();
    const conversation = { sessionId: e.session_id, cwd: e.cwd, transcriptPath: e.transcript_path };
    reported = ask(hostOf($), 'start', { conversation, hostVersion: version })
      .then((started) => $.env.set('SKIM_ORIGINALS', started?.originalsDir))
      .catch(() => {});
    return next(e);
  });

  on('prompt.submit', ($, e, next) => {
    if (!e.isMeta) prompt = e.text;
    return next(e);
  });

  on('tool.call', async ($, e, next) => {
    const { tool, tool_use_id: id, agentId, ...input } = e;
    const host = hostOf($);
    const call = { id, tool, input, agentId };
    const [where] = await Promise.all([whereOf($), reported]);
    const plan = await ask(host, 'before', { conversation: where, call });
    if (plan?.deny) return { deny: plan.deny };

    const ran = await next(e);
    const { text, isError } = ran;
    if (!plan || text === undefined) return ran;
    const result = { text, isError, result: tool === 'Bash' || tool === 'Read' ? ran.result : undefined };
    const isSmall = text.length <= plan.floor;
    const after = withUsage($, where).then((conversation) =>
      ask(host, 'after', { conversation, call, result }, isSmall),
    );
    if (isSmall)
      reported = Promise.all([reported, after]).then(
        () => {},
        () => {},
      );
    const digest = isSmall ? undefined : (await after)?.text;
    if (id && digest !== undefined) digests.set(id, { conversation: where, call, original: text, isError, digest });
    return ran;
  });

  on('session.append', { door: 'tool-result' }, async ($, e, next) => {
    if (digests.size === 0) return next(e);
    const host = hostOf($);
    const content = [];
    for (const block of e.message.content) {
      const made = block.type === 'tool_result' ? digests.get(String(block.tool_use_id)) : undefined;
      if (!made) {
        content.push(block);
        continue;
      }
      digests.delete(String(block.tool_use_id));
      const { conversation, call, original, isError, digest } = made;
      const text = textOf(block.content);
      let shown = replaced(text, original, digest);
      if (shown === undefined) {
        // Another plugin has changed the text, perhaps to redact it: that text is digested, and nothing else.
        await ask(host, 'withdraw', { conversation, call });
        if (text !== undefined)
          shown = (await ask(host, 'after', { conversation, call, result: { text, isError } }))?.text;
      }
      content.push(shown === undefined ? block : { ...block, content: shown });
    }
    return next({ ...e, message: { ...e.message, content } });
  });

  on('turn.complete', async (_, e, next) => {
    await reported;
    return next(e);
  });

  on('command.run', { command: 'skim' }, async ($, e) => {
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
    return { text, isTextDisplayOnly: true, exitCode: ran.exitCode };
  });
};
