/** A line says what it is near its start, and a bound keeps every test here cheap on a huge one. */
export const openingLength = 1000;
export const openingOf = (text: string): string => (text.length > openingLength ? text.slice(0, openingLength) : text);

const errorHint =
  /err|fail|fatal|panic|except|traceback|denied|refused|rejected|n't|not |unable|no s|invalid|undefined|fault|abort|assert|timed out|out of mem|killed|crit|emerg|unexpected|conflict|[✗✘✕✖×❌●]|^E /i;
const errorWord =
  /(?<![\w/.=-])(?:errors?|err!|fail(?:ed|ures?|ing|s)?|fatal|panic(?:ked)?|exception|traceback|denied|refused|rejected|cannot|can't|could not|couldn't|unable to|not (?:found|permitted|ok)|no (?:such|space left)|invalid|undefined(?::| reference| symbol| method| subroutine)|segmentation fault|abort(?:ed|ing)|assertion|timed out|out of memory|killed|crit(?:ical)?|emerg|unexpected)(?![\w/=-]|\.\w)/i;
const errorForm =
  /[a-z](?:Error|Exception)\b(?![./(]\w)|\bERR\b|^CONFLICT |=(?:error|fatal|ERROR|FATAL)\b|^\s*[✗✘✕✖×❌●] |^E {2,}\S/;
const noErrors =
  /\b(?:0|no|without) (?:\w+ )?(?:errors?|fail\w*)\b|\b(?:errors?|fail\w*)"?(?: ?[:=] *| )(?:0|none|null|nil|false)\b(?![.:]\d)/gi;
const passed =
  /^\s*(?:ok(?: \d|:? \[|$)|[✓✔√✅] |(?:--- )?PASS(?:ED)?\b(?!:? +\d+(?: |,|$))|\(pass\) |=== (?:RUN|PAUSE|CONT)|# Subtest|\[ +(?:RUN|OK) +\])|(?:\.\.\.? {0,3}| {2}|: )(?:ok|OK|Passed)(?: +[([]?[\d.]+ ?\w+[)\]]?)?\s*$|[^\d ] PASSED\b(?! +\]).{0,80}$/;

const alsoFailed = /\b(?:not ok|NOT OK|FAIL(?:ED)?|[1-9]\d* fail(?:ed|ures?))\b/;

/** A line that reports one passed test or check, or that one has started. */
export const looksLikePass = (line: string): boolean =>
  passed.test(openingOf(line)) && !alsoFailed.test(openingOf(line));

/** False for most lines that are no error, at a fraction of the cost of `looksLikeError`. */
export const hintsAtError = (line: string): boolean => errorHint.test(openingOf(line));

/** Where a text of any length first speaks of an error, or -1. */
export function indexOfError(text: string): number {
  const rest = text.replace(noErrors, (match) => ' '.repeat(match.length));
  const found = [rest.search(errorWord), rest.search(errorForm)].filter((index) => index >= 0);
  return found.length > 0 ? Math.min(...found) : -1;
}

/** A cheap test for a line, free of colour codes, that reports an error or a failure. */
export const looksLikeError = (line: string): boolean =>
  hintsAtError(line) && !looksLikePass(line) && indexOfError(openingOf(line)) >= 0;
