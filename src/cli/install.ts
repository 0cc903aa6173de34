import { claudeVersion, firstWithMods, isAtLeast } from '../host/install/claude.ts';
import { marketplaceId, planFor } from '../host/install/plan.ts';
import { carryOut } from './changes.ts';

const firstToReplaceResults = '2.1.121';

export default async function install({ hooks, dryRun }: { hooks?: boolean; dryRun?: boolean }): Promise<number> {
  const version = await claudeVersion();
  const route = hooks || !isAtLeast(version ?? firstWithMods, firstWithMods) ? 'hook' : 'mod';
  const { changes, settings } = planFor(route, version);
  const host = version ? `Claude Code ${version}` : '`claude` is not on PATH, so a recent Claude Code is assumed';
  console.log(`${host}: skim runs ${route === 'mod' ? 'as a mod' : 'by command hooks'}.`);
  carryOut(changes, dryRun);

  const notes = [
    marketplaceId(settings) && `The plugin is already installed as ${marketplaceId(settings)}, and stays so.`,
    settings.disableAllHooks && '"disableAllHooks" is set in your settings, so skim cannot run.',
    settings.enabledPlugins?.['skim@skills-dir'] === false &&
      'The plugin is switched off: run `claude plugin enable skim@skills-dir`.',
    !isAtLeast(version ?? firstToReplaceResults, firstToReplaceResults) &&
      `Before ${firstToReplaceResults} no hook can replace a result: update Claude Code.`,
    changes.length === 0 ? 'Nothing to change.' : !dryRun && 'It takes effect in the next conversation.',
  ];
  for (const note of notes) if (note) console.log(note);
  return 0;
}
