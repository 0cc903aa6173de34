import { beforeAll, expect, test } from 'vitest';
import { loadCases, reducers, score } from './outputs.mjs';

const cases = loadCases();
let skim;
beforeAll(() => void (skim = score(cases, reducers.skim)));

test('skim shows at least 98% of the facts', () => {
  const lost = skim.rows.filter((row) => row.lost.length > 0);
  expect(skim.facts, JSON.stringify(lost)).toBeGreaterThanOrEqual(0.98);
});

test('in at most 25% of the characters that the host shows', () => expect(skim.ofHost).toBeLessThanOrEqual(0.25));

test('which is more facts than the host or a clamp shows', () => {
  for (const rival of [reducers.host, reducers.clamp]) expect(score(cases, rival).facts).toBeLessThan(skim.facts);
});
