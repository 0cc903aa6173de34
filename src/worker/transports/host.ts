// Claude Code's own client, by way of the mod.
import { type Answer, type Request, timedOut, type Transport } from './transport.ts';

export const hostTransport = (complete: (request: Request) => Promise<Answer>): Transport => ({
  name: 'host',
  async send(request) {
    let timer: NodeJS.Timeout | undefined;
    // Claude Code has the same limit, but another plugin's hook on the call may ignore it.
    const late = new Promise<Answer>((resolve) => (timer = setTimeout(resolve, request.timeoutMs, timedOut(request))));
    return Promise.race([complete(request), late]).finally(() => clearTimeout(timer));
  },
});
