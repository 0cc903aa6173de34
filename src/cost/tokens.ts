/** Characters of tool output to a token. Models after 4.6 cut text finer. */
export const charsPerToken = (model = ''): number =>
  /claude-3|(opus|sonnet|haiku)-4(?!-[7-9](?!\d))/i.test(model) ? 2.8 : 2.3;

export const tokensOf = (chars: number, model?: string): number => Math.round(chars / charsPerToken(model));
