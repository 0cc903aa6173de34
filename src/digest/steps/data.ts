import { plural } from '../../facts/text.ts';
import type { DataOptions } from '../../generated/policy.ts';
import { findJson } from '../data/json.ts';
import { findMarkup, readXml, TooDeep } from '../data/markup.ts';
import { pageOf } from '../data/page.ts';
import { proseIn, shapeRows, weightOf } from '../data/shape.ts';
import { Source } from '../data/source.ts';
import { type Found, omit } from '../data/value.ts';
import { findYaml } from '../data/yaml.ts';
import type { Line } from '../lines.ts';
import { surround } from '../listing/surround.ts';
import { sum } from '../listing/text.ts';
import type { Step } from '../step.ts';
import type { DigestContext } from '../types.ts';

type Options = Required<DataOptions>;

const maxChars = 8_000_000;

function digestData(found: Found, source: Source, options: Options, context: DigestContext) {
  const { format, documents, gaps, marks = [] } = found;
  const patterns = [options.omit].flat().map((pattern) => new RegExp(pattern));
  const asked = context.argv?.join(' ') ?? '';
  const omitted = omit(documents, (key) => patterns.some((pattern) => pattern.test(key)) && !asked.includes(key));
  const keys = [...omitted.keys()].slice(0, 3).join(', ') + (omitted.size > 3 ? ', …' : '');
  const head = [
    documents.length > 1 ? `${format} documents` : format,
    ...marks,
    ...(keys ? [`[… ${plural(sum(omitted.values(), Number), 'field')}: ${keys}]`] : []),
  ].join(' ');
  // Whoever fetches comments or descriptions means to read them.
  const prose = proseIn(documents);
  const wanted = prose > weightOf(documents) / 6 ? options.chars + Math.min(prose, options.proseChars) : options.chars;
  const { others, start } = source.around(gaps);
  return surround(others, start, Math.min(wanted, context.room), context, (room) => [
    head,
    ...shapeRows(documents.length > 1 ? documents : documents[0]!, room - head.length - 1),
  ]);
}

async function digest(lines: Line[], options: Options, context: DigestContext) {
  const source = new Source(lines);
  const slack = Math.min(source.text.length * 0.3, 20_000);
  const json = findJson(source.text, slack);
  const markup = json ? undefined : findMarkup(source.text, slack);
  if (markup?.isHtml) {
    const { others, start } = source.around(markup.gaps);
    return surround(others, start, Math.min(options.chars, context.room), context, (room) =>
      pageOf(markup.source, room),
    );
  }
  const found = json ?? (await (markup ? readXml(markup) : findYaml(source.text, slack)));
  return found?.documents.length ? digestData(found, source, options, context) : lines;
}

const data: Step<Options> = (lines, options, context) => {
  const size = sum(lines, (line) => line.text.length + 1);
  if (size <= options.minChars || size > maxChars) return lines;
  return digest(lines, options, context).catch((error: unknown) => {
    if (error instanceof TooDeep) return lines;
    throw error;
  });
};

export default data;
