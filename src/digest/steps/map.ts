import type { MapOptions } from '../../generated/policy.ts';
import { findOutline } from '../outline/outline.ts';
import { renderMap } from '../outline/render/map.ts';
import type { Step } from '../step.ts';

const map: Step<MapOptions> = async (lines, options, { file, focus, cache }) => {
  const found = file && (await findOutline(file.path, file.content, cache));
  const rendered = found && renderMap(found.outline, file.content, options, focus);
  return rendered ? { text: rendered.text, map: { shown: rendered.shown, cached: found.cached } } : lines;
};

export default map;
