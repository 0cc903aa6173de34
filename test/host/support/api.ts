// A scripted Messages API on loopback.
import { createServer } from 'node:http';
import { text as readBody } from 'node:stream/consumers';

export const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map((block) => block.text ?? '').join('\n');

export const blocksOf = (request) =>
  request.messages.flatMap(({ content }) => (Array.isArray(content) ? content : [{ type: 'text', text: content }]));

function reply(response, request, blocks, usage) {
  const stop_reason = blocks[0].type === 'tool_use' ? 'tool_use' : 'end_turn';
  const message = { id: `msg_${crypto.randomUUID()}`, type: 'message', role: 'assistant', model: request.model, usage };
  response.setHeader('content-type', request.stream ? 'text/event-stream' : 'application/json');
  if (!request.stream) return response.end(JSON.stringify({ ...message, content: blocks, stop_reason }));
  const send = (type, data) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of blocks.entries()) {
    const isCall = block.type === 'tool_use';
    send('content_block_start', {
      index,
      content_block: isCall ? { ...block, input: {} } : { type: 'text', text: '' },
    });
    const delta = isCall
      ? { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }
      : { type: 'text_delta', text: block.text };
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  send('message_delta', { delta: { stop_reason }, usage });
  send('message_stop', {});
  response.end();
}

/**
 * Plays one agent's turns. A turn is a call, a list of calls made at once, a text that ends the agent's answer, or a
 * function from the results so far to one of those. `results` gets one `{ text, isError, ms }` a call, in order.
 */
export function script(turns) {
  const prefix = `toolu_${crypto.randomUUID().slice(0, 8)}_`;
  const results = [];
  let [played, made, sentAt] = [0, 0, 0];
  async function next(request, arrivedAt) {
    for (const { tool_use_id: id, content, is_error } of blocksOf(request)) {
      if (id?.startsWith(prefix))
        results[id.slice(prefix.length)] ??= {
          text: textOf(content),
          isError: is_error === true,
          ms: arrivedAt - sentAt,
        };
    }
    const given = turns[played++] ?? 'done';
    const turn = typeof given === 'function' ? await given(results) : given;
    sentAt = performance.now();
    return typeof turn === 'string'
      ? [{ type: 'text', text: turn }]
      : [turn].flat().map((call) => ({ type: 'tool_use', id: prefix + made++, ...call }));
  }
  return { results, next };
}

/** `answer(request, arrivedAt)` gives the reply's blocks, or a number for an error with that status. */
export async function startApi(answer, usage = () => ({ input_tokens: 100, output_tokens: 10 })) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await readBody(incoming);
    const arrivedAt = performance.now();
    if (incoming.url.includes('count_tokens'))
      return response.end(JSON.stringify({ input_tokens: Math.ceil(body.length / 3.5) }));
    if (!incoming.url.startsWith('/v1/messages')) return response.writeHead(404).end('{}');
    const request = JSON.parse(body);
    requests.push(request);
    const blocks = await answer(request, arrivedAt);
    if (typeof blocks !== 'number') return reply(response, request, blocks, usage(request));
    response.writeHead(blocks, { 'content-type': 'application/json' });
    response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message: 'scripted failure' } }));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
