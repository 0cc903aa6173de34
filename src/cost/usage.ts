// The tokens of one request, in the five kinds that are priced apart.
export const kinds = ['input', 'cacheRead', 'cacheWrite5m', 'cacheWrite1h', 'output'] as const;

export type Usage = Record<(typeof kinds)[number], number>;

/** Dollars for a million tokens of each kind. */
export type Price = Usage;

const count = (value: unknown): number => (Number.isFinite(value) && Number(value) > 0 ? Number(value) : 0);

/** From the `usage` of a Messages API reply. Cache writes are five-minute ones unless it says otherwise. */
export function usageOf(reported: unknown): Usage {
  const usage = Object(reported);
  const cacheWrite1h = count(usage.cache_creation?.ephemeral_1h_input_tokens);
  const cacheWrite5m = Math.max(
    count(usage.cache_creation?.ephemeral_5m_input_tokens),
    count(usage.cache_creation_input_tokens) - cacheWrite1h,
  );
  return {
    input: count(usage.input_tokens),
    cacheRead: count(usage.cache_read_input_tokens),
    cacheWrite5m,
    cacheWrite1h,
    output: count(usage.output_tokens),
  };
}

export const promptTokens = (usage: Usage): number =>
  usage.input + usage.cacheRead + usage.cacheWrite5m + usage.cacheWrite1h;

/** In dollars. */
export const costOf = (usage: Partial<Usage>, price: Price): number =>
  kinds.reduce((sum, kind) => sum + (usage[kind] ?? 0) * price[kind], 0) / 1e6;
