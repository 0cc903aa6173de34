import { plural } from '../../facts/text.ts';
import type { RetireOptions } from '../../generated/policy.ts';
import { withoutEscapes } from '../general/terminal.ts';
import { countOf, isBlank } from '../lines.ts';
import type { Step } from '../step.ts';

/** The call stays in the conversation, so this need not repeat the path or the command. */
const retire: Step<Required<RetireOptions>> = (lines, { lastLine }, { tool, aged }) => {
  const what = aged?.isDigest ? `a digest of old ${tool} output` : `old ${tool} output`;
  const since = aged?.edited ? ', from before an edit' : aged?.superseded ? ', which a later call replaces' : '';
  const last = withoutEscapes(lines.findLast((line) => !isBlank(line))?.text ?? '').trim();
  const ending = last && last.length <= lastLine && !aged?.isDigest ? `; the last: ${last}` : '';
  return { text: `[… ${plural(countOf(lines), 'line')} of ${what}${since}${ending}]` };
};

export default retire;
