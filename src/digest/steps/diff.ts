import type { DiffOptions } from '../../generated/policy.ts';
import { isBrowsed } from '../diff/asked.ts';
import { contentsOf } from '../diff/contents.ts';
import { parsePatch } from '../diff/patch.ts';
import { generatedAmong, withoutHunks } from '../diff/shed.ts';
import { render, sizeOf } from '../lines.ts';
import { surround } from '../listing/surround.ts';
import type { Step } from '../step.ts';

const diff: Step<DiffOptions & { indexChars: number; historyChars: number }> = async (lines, options, context) => {
  const patch = parsePatch(lines);
  const [first] = patch.files;
  if (!first) return lines;
  const generated = await generatedAmong(patch.files, lines, options, context.argv);
  const isColoured = lines[first.start]!.text.startsWith('\x1b');
  const kept = withoutHunks(lines, generated, isColoured);
  if (sizeOf(kept) <= options.historyChars || !isBrowsed(patch, options.histories, context.argv)) {
    const isShown = sizeOf(lines) <= context.hostLimit;
    if (isShown && generated.size === 0 && !isColoured) return lines;
    if (sizeOf(kept) <= context.room) return { text: render(kept) };
    if (isShown) return lines;
  }
  return surround(patch.others, lines[first.start]!.at, context.room, context, (room) =>
    contentsOf(patch, lines, generated, options.indexChars, room),
  );
};

export default diff;
