import type { Why } from '../store/ledger.ts';

/** Why a result passed, in words. */
export const reasons: Partial<Record<Why, string>> = {
  'no-match': 'No rule matched.',
  'broken-policy': 'A policy has an error: run `skim policy check`.',
  recursion: "The call was skim's own worker's.",
  'not-recognised': "The rule's steps found nothing to shorten.",
  'saves-too-little': 'The digest was not enough smaller than the result.',
  'backed-off': 'The rule has backed off: its digests in this conversation cost more than they saved.',
  withdrawn: 'The digest was withdrawn, since the agent was not shown it.',
  fault: 'skim had a fault: run `skim doctor`.',
};
