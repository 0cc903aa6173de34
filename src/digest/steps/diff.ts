import type { DiffOptions } from '../../generated/policy.ts';
import { contentsOf } from '../diff/contents.ts';
import { parsePatch } from '../diff/patch.ts';
import { generatedAmong, withoutHunks } from '../diff/shed.ts';
import { render, sizeOf } from '../lines.ts';
import { surround } from '../listing/surround.ts';
import type { Step } from '../step.ts';

const diff: Step<DiffOptions & { indexChars: number }> = async (lines, options, context) => {
  const patch = parsePatch(lines);
  const [first] = patch.files;
  if (!first) return lines;
  const generated = await generatedAmong(patch.files, lines, options, context.argv);
  const isColoured = lines[first.start]!.text.startsWith('\x1b');
  if (generated.size === 0 && !isColoured && sizeOf(lines) <= context.hostLimit) return lines;
  const kept = withoutHunks(lines, generated, isColoured);
  if (sizeOf(kept) <= context.room) return { text: render(kept) };
  if (sizeOf(lines) <= context.hostLimit) return lines;
  return surround(patch.others, lines[first.start]!.at, context.room, context, (room) =>
    contentsOf(patch, lines, generated, options.indexChars, room),
  );
};

export default diff;
