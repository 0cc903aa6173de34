// skim's text on Claude Code's screen.

/** Claude Code puts the plugin's name before each line that it shows. */
export const unsigned = (text: string): string => text.replace(/^skim:? /, '');

/** Claude Code draws a command's output as Markdown, which would eat the stars of a glob and the layout of a policy. */
export function verbatim(text: string): string {
  if (!/[\n*_`\\<[~#&]/.test(text)) return text;
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `\n${fence}\n${text}\n${fence}`;
}
