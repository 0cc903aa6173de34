/** Characters of tool output to a token. Models since 4.6 cut text finer. */
export const charsPerToken = (model = ''): number => (/claude-3|-4(-[0-6])?(-\d{8}|$|\[|@)/.test(model) ? 2.8 : 2.3);

export const tokensOf = (chars: number, model?: string): number => Math.round(chars / charsPerToken(model));
