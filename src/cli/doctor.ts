import { version } from '../generated/names.ts';
import { loadPolicies } from '../policy/load/load.ts';
import { messageOf } from '../store/log.ts';
import type { Finding } from './doctor/finding.ts';
import { claudeFinding, nodeFinding, routeFinding } from './doctor/host.ts';
import { installFinding, ripgrepFinding } from './doctor/install.ts';
import { policyFindings } from './doctor/policies.ts';
import { roundTripFinding } from './doctor/round-trip.ts';
import { faultsFinding, pricesFinding, storeFinding } from './doctor/store.ts';
import { workerFinding } from './doctor/worker.ts';

type Check = () => Finding | Finding[] | Promise<Finding | Finding[]>;

/** By the topic under which a check that throws is reported. */
const checks: Record<string, Check> = {
  Node: nodeFinding,
  'Claude Code': claudeFinding,
  installed: installFinding,
  route: routeFinding,
  policies: async () => policyFindings(await loadPolicies(process.cwd())),
  worker: async () => workerFinding((await loadPolicies(process.cwd())).settings),
  ripgrep: ripgrepFinding,
  prices: pricesFinding,
  store: storeFinding,
  errors: faultsFinding,
  'round trip': roundTripFinding,
};

async function findingsOf([topic, check]: [string, Check]): Promise<Finding[]> {
  try {
    return [await check()].flat();
  } catch (error) {
    return [{ topic, state: 'problem', text: messageOf(error) }];
  }
}

export default async function doctor(): Promise<number> {
  const findings = (await Promise.all(Object.entries(checks).map(findingsOf))).flat();
  console.log(`skim ${version}`);
  for (const { state, topic, text, details = [] } of findings) {
    console.log([`${state.padEnd(8)}${topic.padEnd(13)}${text}`, ...details].join(`\n${' '.repeat(21)}`));
  }
  return findings.some((finding) => finding.state === 'problem') ? 1 : 0;
}
