const control = /[\r\b\u001b\u009b\u0007\ufeff]/;
// Strings (OSC, DCS), then CSI, then two-character escapes. Node's own stripper leaves most titles and links behind.
const escape =
  /\u001b[\]P_^][^\u0007\u001b]*(?:\u0007|\u001b\\)|(?:\u001b\[|\u009b)[0-?]*[ -/]*[@-~]|\u001b[ -/]*[0-~]|[\u0007\u001b]|^\ufeff/g;
const redraw = /\r(?!$)|[\b]|\u001b\[[01]?G/;
const toFirstColumn = /\u001b\[[01]?G/g;

export const hasControls = (text: string): boolean => control.test(text);

export const withoutEscapes = (text: string): string => (hasControls(text) ? text.replace(escape, '') : text);

/** Only what git and grep add to colour a line, for text that is otherwise kept byte for byte. */
export const withoutColours = (text: string): string => text.replace(/\u001b\[[\d;]*[mK]/g, '');

/** Whether the cursor goes back over the line. The CR of a CRLF does not count. */
export const isRedrawn = (text: string): boolean => redraw.test(text);

function backspaced(text: string): string {
  if (!text.includes('\b')) return text;
  const typed: string[] = [];
  let column = 0;
  for (const char of text) {
    if (char === '\b') column = Math.max(0, column - 1);
    else typed[column++] = char;
  }
  return typed.join('');
}

/** Each state that a line went through as carriage returns redrew it, without escapes or trailing space. */
export function redrawsOf(text: string): string[] {
  const states = withoutEscapes(text.replace(toFirstColumn, '\r'))
    .split('\r')
    .map((state) => backspaced(state).trimEnd())
    .filter(Boolean);
  return states.length > 0 ? states : [''];
}
