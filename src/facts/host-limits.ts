// How much of a command's output Claude Code shows, in characters.

/** Longer output of a command that succeeded, or of Grep, is saved by the host, which shows a preview. */
export const successChars = 30_000;
export const searchChars = 20_000;
export const previewChars = 2000;

/** Of longer output of a command that failed, only the two ends are shown. */
export const failureChars = 10_000;

/** A Read stops at this many tokens. */
export const readTokens = 25_000;
