// The output that a policy's test gives its call.
import { resolve } from 'node:path';
import type { TestCall } from '../generated/policy.ts';
import { readText } from '../store/read-text.ts';

const largestChars = 64 << 20;

/** A saved output, as the command printed it. */
function readSample(path: string): string {
  const text = readText(path);
  if (text === undefined) throw new Error(`cannot read the output file ${path}`);
  if (text.startsWith('\uFFFD\uFFFD') && text.includes('\0'))
    throw new Error(`the output file ${path} is UTF-16: save it as UTF-8`);
  return text.replace(/^\uFEFF/, '');
}

/** `dir` is the policy's folder. */
export function outputOf({ output = '', repeat }: TestCall, dir: string): string {
  const isFile = /^\.\.?[/\\].*$/.test(output);
  if (!isFile && /^[\w ./-]+$/.test(output) && readText(resolve(dir, `./${output}`)) !== undefined)
    throw new Error(`the output is the text "${output}": for the file of that name, write ./${output}`);
  const text = isFile ? readSample(resolve(dir, output.replaceAll('\\', '/'))) : output;
  if (!repeat) return text;
  if (text.length * repeat > largestChars) throw new Error('the repeated output is larger than 64 MB');
  const unit = text.endsWith('\n') ? text : `${text}\n`;
  return Array.from({ length: repeat }, (_, index) => unit.replaceAll('{n}', String(index + 1))).join('');
}
