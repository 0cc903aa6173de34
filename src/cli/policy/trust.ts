import { resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { loadPolicies, repoDir } from '../../policy/load/load.ts';
import { trust as pin } from '../../policy/load/trust.ts';
import { UsageError } from '../failure.ts';
import { shortPath } from '../format.ts';
import { isTerminal } from '../stdin.ts';
import { errorLines, warningLines } from './problems.ts';

/** A control character in someone else's file could hide a line of it from the terminal. */
const visible = (text: string): string =>
  text.replace(/(?![\t\n]|\r\n)[\p{Cc}\p{Cf}]/gu, (character) => `\\u{${character.codePointAt(0)!.toString(16)}}`);

async function confirm(question: string): Promise<boolean> {
  if (!isTerminal()) throw new UsageError('not trusted yet: to trust this policy, run this in a terminal or add --yes');
  const prompt = createInterface(process.stdin, process.stdout);
  const answer = await prompt.question(question).finally(() => prompt.close());
  return /^y(es)?$/i.test(answer.trim());
}

export default async function trust(path: string | undefined, { yes = false }): Promise<number> {
  const policies = await loadPolicies(resolve(path ?? '.'), { trusted: true });
  const sources = policies.sources.filter((source) => source.layer === 'repo');
  if (sources.length === 0) {
    const none = `there is no policy in ${shortPath(repoDir(policies.root))}: \`skim policy init\` writes one`;
    throw new Error([none, ...warningLines(policies)].join('\n'));
  }
  if (policies.errors.length > 0)
    throw new Error(['not trusted, since a policy is broken', ...errorLines(policies)].join('\n'));
  for (const { file, text } of sources) console.log(visible(`# ${shortPath(file)}\n${text}`));
  if (!yes && !(await confirm('These rules can hide output from the agent and refuse its calls. Trust them? [y/N] ')))
    return 1;
  pin(policies.root, sources);
  console.log('Trusted, until one of these files changes.');
  return 0;
}
