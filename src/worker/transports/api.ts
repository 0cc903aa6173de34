// One request to the Messages API, with the key in the environment.
import { type Env, timedOut, type Transport } from './transport.ts';

/** In the header that Claude Code uses, which is the one that a gateway is known to take. */
const credentialOf = ({ ANTHROPIC_AUTH_TOKEN: authToken, ANTHROPIC_API_KEY: apiKey }: Env) =>
  authToken ? { authToken } : { apiKey, defaultHeaders: { 'x-api-key': apiKey, authorization: null } };

export const apiTransport = (env: Env): Transport<'api'> => ({
  name: 'api',
  async send(request) {
    const { Anthropic, APIError } = await import('@anthropic-ai/sdk');
    const client = new Anthropic({
      baseURL: env.ANTHROPIC_BASE_URL || 'https://api.anthropic.com',
      ...credentialOf(env),
      maxRetries: 0,
      // Its log would go to stdout, and a redirect to another endpoint.
      logLevel: 'off',
      fetchOptions: { redirect: 'error' },
    });
    const { model, prompt, maxTokens, timeoutMs } = request;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const reply = await client.messages.create(
        { model, max_tokens: maxTokens, messages: [{ role: 'user', content: prompt }] },
        { signal },
      );
      const text = reply.content?.map((block) => (block.type === 'text' ? block.text : '')).join('');
      return { text, usage: reply.usage };
    } catch (error) {
      if (signal.aborted) return timedOut(request);
      // The error's own text is left out: it may repeat the key or the prompt.
      const status = error instanceof APIError ? error.status : undefined;
      return { failure: status ? `the API answered with status ${status}` : 'the API gave no readable answer' };
    }
  },
});
