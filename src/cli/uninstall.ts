import { marketplaceId, planFor } from '../host/install/plan.ts';
import { homePath } from '../store/home.ts';
import { carryOut } from './changes.ts';
import { shortPath } from './format.ts';

export default async function uninstall({ dryRun }: { dryRun?: boolean }): Promise<number> {
  const { changes, settings } = planFor();
  carryOut(changes, dryRun);
  const id = marketplaceId(settings);
  console.log(
    changes.length === 0 ? 'Nothing to undo.' : `Your policies and accounts stay in ${shortPath(homePath())}.`,
  );
  if (id) console.log(`A marketplace's copy is still installed: run \`claude plugin uninstall ${id}\`.`);
  return 0;
}
