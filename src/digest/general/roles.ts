import { hintsAtError, indexOfError, looksLikePass, openingOf } from './signals.ts';

/** What a line is for, as far as its own text tells. */
export type Role =
  | 'blank'
  | 'mark' // left by an earlier step
  | 'rule' // a line of dashes or the like
  | 'pass'
  | 'progress'
  | 'log' // has a time or a level
  | 'error'
  | 'warning' // also a linter's finding with no severity
  | 'note' // a compiler's remark on the diagnostic before it
  | 'frame'
  | 'excerpt' // source quoted in a report
  | 'total'
  | 'hit' // of a search
  | 'code' // looks like source
  | 'plain';

/** What runners put before each line of a child's output: valgrind, Compose, BuildKit, Actions, turbo, mise. */
const gutter =
  /^(?:==\d+== ?|[a-z][\w.-]*[-_]\d+ +\| |#\d+ \d+\.\d+ |(?:[^\t]+\t[^\t]+\t)?[\d-]{10}T[\d:]{8}\.\d{7}Z |[@\w/-]+:[a-z:]+: |\[[a-z][a-z:-]*\] (?= |ok|---|===))/;
export const withoutGutter = (line: string): string => openingOf(line).replace(gutter, '');

const rule = /^\s*(?:[-=_*#~─━═⎯+] ?){20,}$|^\[[A-Z]+\](?: -{20,})?$/;
const excerpt =
  /^\s*(?:>? ?(?:\d+ +){1,2}[|│](?! (?:ERROR|WARNING) )(?: |$)|\d+\t(?!\d)|[|│╵:·](?:$|\s+[\^~|_─┬`-]+(?: |$))|[\^~][\^~ ]*$|[`╰][-─]{4}$|(?:--> |[,╭┌][-─]\[? ?)\S+:\d)/;
const arrow = /^\s*(?:--> |[,╭┌][-─])/;
const underline = /^\s*(?:~[~ ]*$|(?:~[~ ]*)?\^(?:[-^~ ]|$))/;
const frame =
  /^\s*(?:at (?:\S.*[:(]\d+\)?(?: \{)?|\S.*\)(?: ~?\[.*\])?|\S+ .* in \S+:line \d+)$|File ".+", line \d+|(?:at|by) 0x[\dA-F]+: |#\d+ +(?:0x[\da-f]+|\S+\(\d+\):) |(?:from |# )?\S+:\d+:in [`']|\S+\.go:\d+(?: \+0x\w+)?$|❯ (?:\S+ )?\S+:\d+:\d+$|(?:\S+|<frozen \S+):\d+: in \S+$|(?:async |new )?[\w.<>]+ \(\S+:\d+:\d+\)$)/;
const note = /^(?:\S+:\d+: +(?:note:|required |in )|In file included from | +from \S+:\d+[,:]$|\S+: (?:In|At) \w+ )/;
const place = String.raw`\S*[A-Za-z]\.\w+(?::\d+:\d+:?| ?\(\d+[,:]\d+\):|:\[\d+,\d+\])`;
const finding = new RegExp(String.raw`^(?:${place} \S|\S+\.\w+:\d+: (?:[A-Z]+\d+\b|\[)| +\d+:\d+  +\S)`);
const labelled = /^\S+ (?:- )?(?:fatal )?(?:error|warning)\b/i;
const hit = /^(?:\d+[:-]|(?:[A-Z]:)?[^\s:./\\]*[./\\][^\s:]*(?::\d+:|\.[A-Za-z]+-\d+-))(?!\d| [^\s*])/;
const warning = /(?<![\w/.-])(?:warn(?:ing)?|deprecated)(?![\w/-]|\.\w)|[a-z]Warning\b(?![.(]\w)|^\s*(?:⚠|\(!\)|W: )/i;
const log =
  /^(?!.{0,60}\d:\d\d[\d.Z]*(?:\t|,(?!\d{3} )))(?:.{0,12}|\S+ - .{0,40}|\{.{0,80})\b\d[\d/-]{0,10}[ T:]?\d\d?:\d\d:\d\d|^\W{0,2}\d\d:\d\d:\d\d|^\[ *\d+\.\d{3,}\]|^.{0,40}(?:\b(?:INFO|DEBUG|TRACE|NOTICE)\b|\blevel"?[=:])|^npm (?:http|verb|sill|timing|info)/;
const debugging = /^[\d\s:.,/TZ+[\]-]{0,40}(?:DEBUG|TRACE)\b/;
const progress =
  /\[ *\d+%\]|\d%\s*[|[█━]|[|\]█━░#=] +\d+(?:\.\d+)?%(?! *\|)|^\W{0,4}\d+ ?\/ ?\d+\b|[█━]{4}|\d ?[kKMG]i?B\/s|^[-\s]{0,12}(?:[A-Z][a-z]+ing|Downloaded|Installed|Requirement already|(?:Get|Hit|Ign):\d+) |^[.sSx]{20,}/;
const total =
  /\b\d+ (?:\w+ )?(?:pass(?:ed|ing)|fail(?:ed|ures?|ing)|skipped|tests?|examples?|errors?|warnings?|problems?|issues?|offenses?|packages|installed|vulnerabilit\w+|files? changed)\b|^\W*(?:tests?|pass(?:ed)?|fail(?:ed)?|suites?|all files|totals?|summary|results?|plan)(?: \w+)?\b[\s:|=]+\d|^\W*(?:successfully|build succe|finished|done\b|(?:built|completed?) in\b)/i;
const code =
  /[{;(]$|^\s*(?:[})\]]+[,;]?$|\/\/|\/?\*+(?: |\/|$)|#(?:include|define|if|endif|!)|@\w+|<\/?\w+[ >]|(?:def|class|func|fn|pub|import|from|export|const|let|var|return|if|elif|else|for|while|try|except|raise|throw|case|package|type|end|fi|done|local|echo|assert|with|await)\b(?! \w+ \w+ \w+ )|[\w.[\]"', $]+ [:+|]?= \S|[\w.]+\(.*[),]$|"?[\w-]+"?: .*,$)/;

/** Whether the line gives the place of the finding above it. */
export const isArrow = (line: string): boolean => arrow.test(withoutGutter(line));

/** Whether the line points at a part of the source above it. */
export const isUnderline = (line: string): boolean => underline.test(withoutGutter(line));

/** Whether a log's time or level opens the line. */
export const isLogged = (line: string): boolean => log.test(openingOf(line));

/** Whether the line opens with the place that it is about, as a compiler's or linter's do. */
export function isLocated(line: string): boolean {
  const text = withoutGutter(line);
  return finding.test(text) || (labelled.test(text) && /^\S+\d\)?:? /.test(text));
}

export function roleOf(line: string): Role {
  const text = withoutGutter(line).trimEnd();
  if (text === '') return 'blank';
  if (rule.test(text)) return 'rule';
  if (looksLikePass(text)) return /# (?:skip|todo)/i.test(text) ? 'plain' : 'pass';
  if (excerpt.test(text)) return 'excerpt';
  if (frame.test(text)) return 'frame';
  if (note.test(text)) return 'note';
  const located = finding.test(text);
  if (!located && hit.test(text) && !labelled.test(text) && !log.test(text)) return 'hit';
  if (debugging.test(text)) return 'log';
  const [errorAt, warningAt] = [hintsAtError(text) ? indexOfError(text) : -1, text.search(warning)];
  if (errorAt >= 0 && (warningAt < 0 || errorAt < warningAt)) return 'error';
  if (located) return 'warning';
  const logged = log.test(text);
  if (!logged && total.test(text)) return 'total';
  if (warningAt >= 0) return 'warning';
  if (logged) return 'log';
  if (progress.test(text)) return 'progress';
  return code.test(text) ? 'code' : 'plain';
}
