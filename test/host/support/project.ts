// A small repository with one of each kind of bulky result.
import { scratch } from '../../support/scratch.ts';

export const bigSource = (name = 'invoice', count = 120) =>
  Array.from(
    { length: count },
    (_, n) =>
      `export function ${name}${n}(amount: number, region: string): number {
  const base = lookUpTheRateForTheCurrentBillingPeriod(region) * amount + ${n};
  const discount = Math.min(base * 0.1, largestDiscountAllowedIn(region));
  recordInTheAuditTrail(region, amount, base, discount);
  return Math.round((base - discount) * 100) / 100;
}
`,
  ).join('\n');

/** Prints `$1` lines with an error in the middle, and exits with `$2`. */
const build = `for n in $(seq 1 $1); do
  echo "compiled module number $n in $((n % 7)) ms"
  if [ $n = $(($1 / 2)) ]; then echo "error: cannot link ledger.o in run $3"; fi
done
echo "finished with status $2"
exit $2
`;

export const project = (files = {}) =>
  scratch({
    '.git/HEAD': 'ref: refs/heads/main\n',
    'src/billing.ts': bigSource(),
    'src/refunds.ts': bigSource('refund'),
    'build.sh': build,
    ...files,
  });

/** The path that a digest's closing line names. */
export const originalIn = (digest) => /\[skim: .* in (.+)\]$/.exec(digest)?.[1];
