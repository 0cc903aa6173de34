import { openingOf } from './signals.ts';

const variable = /"[^"]*"|'[^' ]*'|`[^`]*`|‘[^’]*’|[^\s"'`()[\],=]*[\d/_][^\s"'`()[\],=]*/g;

/** What is left of a line without its numbers, names and times. */
export const shapeOf = (text: string): string => openingOf(text).replace(variable, '*').replace(/\s+/g, ' ');
