/** A line says what it is near its start, and a bound keeps every test here cheap on a huge one. */
export const openingOf = (text: string): string => (text.length > 400 ? text.slice(0, 400) : text);

const errorHint =
  /err|fail|fatal|panic|exception|traceback|denied|refused|cannot|can't|could ?n|unable|not found|no such|not ok|invalid|undefined|fault|abort|assert|timed out|killed|crit|emerg|unexpected|[✗✘✕✖×❌]|^E /i;
const errorWord =
  /(?<![\w/.=-])(?:errors?|err!|fail(?:ed|ures?|ing|s)?|fatal|panic(?:ked)?|exception|traceback|denied|refused|cannot|can't|could not|couldn't|unable to|not found|no such|not ok|invalid|undefined (?:reference|symbol|method)|segmentation fault|abort(?:ed|ing)|assertion|timed out|killed|crit(?:ical)?|emerg|unexpected)(?![\w/=-]|\.\w)/i;
const errorForm =
  /[a-z](?:Error|Exception)\b(?![./(]\w)|\bERR\b|=(?:error|fatal|ERROR|FATAL)\b|^\s*[✗✘✕✖×❌] |^E {2,}\S/;
const noErrors =
  /\b(?:0|no|without) (?:\w+ )?(?:errors?|fail\w*)\b|\b(?:errors?|fail\w*)"?(?: ?[:=] ?| )(?:0|none|null|false)\b(?![.:]\d)/gi;
const passed = /^\s*(?:ok\b|[✓✔√] |(?:--- )?PASS\b|=== (?:RUN|PAUSE|CONT)|# Subtest)|(?:\.\.\. ?ok|\bPASSED\b.{0,80})$/;

/** A cheap test for a line, free of colour codes, that reports an error or a failure. */
export function looksLikeError(line: string): boolean {
  const text = openingOf(line);
  if (!errorHint.test(text) || passed.test(text)) return false;
  const rest = text.replace(noErrors, '');
  return errorWord.test(rest) || errorForm.test(rest);
}
