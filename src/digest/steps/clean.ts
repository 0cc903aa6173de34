import { stripVTControlCharacters } from 'node:util';
import type { CleanOptions } from '../../generated/policy.ts';
import type { Step } from '../step.ts';

const clean: Step<CleanOptions> = (lines) =>
  lines.map((line) => ({ ...line, text: stripVTControlCharacters(line.text).trimEnd() }));

export default clean;
