// `skim on` and `skim off`.
import { loadPolicies } from '../policy/load/load.ts';
import { store } from './config.ts';
import { whyOff } from './why-off.ts';

export default async function turn(on: boolean): Promise<number> {
  store('disabled', !on);
  const why = on && whyOff(await loadPolicies(process.cwd()));
  console.log(why ? `skim is still off here: ${why}` : `skim is ${on ? 'on' : 'off'}`);
  return why ? 1 : 0;
}
