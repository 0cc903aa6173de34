import { loadPrices } from '../../cost/prices.ts';
import { plural } from '../../facts/text.ts';
import { homePath } from '../../store/home.ts';
import { loggedFaults } from '../../store/log.ts';
import { bounds, filesIn, type Folder } from '../../store/sweep.ts';
import { shortPath } from '../format.ts';
import type { Finding } from './finding.ts';

const weekMs = 7 * 86_400_000;

export function storeFinding(): Finding {
  const megabytes = (folder: Folder) =>
    (filesIn(folder).reduce((sum, file) => sum + file.size, 0) / 2 ** 20).toFixed(1);
  const sizes = (Object.keys(bounds) as Folder[]).map((folder) => `${folder} ${megabytes(folder)} MB`);
  return { topic: 'store', state: 'ok', text: `${shortPath(homePath())}: ${sizes.join(', ')}` };
}

export function pricesFinding(): Finding {
  const { asOf, file } = loadPrices();
  return { topic: 'prices', state: 'ok', text: `the list of ${asOf}${file ? `, and ${shortPath(file)}` : ''}` };
}

export function faultsFinding(): Finding {
  const recent = loggedFaults().filter(({ at }) => Date.now() - Date.parse(at) < weekMs);
  const latest = recent.filter((one, index) => recent[index + 1]?.message !== one.message).slice(-5);
  return {
    topic: 'errors',
    state: recent.length > 0 ? 'note' : 'ok',
    text: `${recent.length > 0 ? plural(recent.length, 'error') : 'none'} in the last week`,
    details: latest.map(({ at, message }) => `${at.slice(0, 19)} ${message}`),
  };
}
