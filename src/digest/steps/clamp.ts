import type { ClampOptions } from '../../generated/policy.ts';
import { looksLikeError } from '../general/signals.ts';
import { countOf, type Line } from '../lines.ts';
import type { Step } from '../step.ts';

const clamp: Step<Required<ClampOptions>> = (lines, { over, head, tail, errors, mark }) => {
  if (lines.length <= Math.max(over, head + tail)) return lines;
  const middle = lines.slice(head, lines.length - tail);
  let room = errors;
  const saved = middle.filter(
    (line) => !line.cut && (line.pinned || (room > 0 && looksLikeError(line.text) && room--)),
  );
  const cut = countOf(middle) - saved.length;
  if (cut === 0) return lines;
  const elided: Line = { text: '', at: middle[0]!.at, cut, wording: mark };
  return [...lines.slice(0, head), elided, ...saved, ...lines.slice(lines.length - tail)];
};

export default clamp;
