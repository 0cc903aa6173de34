import type { MapOptions } from '../../generated/policy.ts';
import { findOutline } from '../outline/outline.ts';
import { renderMap } from '../outline/render/map.ts';
import { rowsOf } from '../outline/source.ts';
import { largestStretch } from '../outline/symbols.ts';
import type { Outline } from '../outline/types.ts';
import type { Step } from '../step.ts';

/** Code that is nearly all one range would be read anyway, a turn later. */
const narrowsDown = ({ data, lines, symbols }: Outline, content: string): boolean =>
  data || lines < 100 || largestStretch(symbols, rowsOf(content)) < 0.9;

const map: Step<MapOptions> = async (lines, options, { file, focus, cache }) => {
  if (!file) return lines;
  const found = await findOutline(file.path, file.content, cache);
  if (!found.outline || !narrowsDown(found.outline, file.content)) return lines;
  const rendered = renderMap(found.outline, file.content, options, focus);
  return rendered ? { text: rendered.text, map: { shown: rendered.shown, cached: found.cached } } : lines;
};

export default map;
