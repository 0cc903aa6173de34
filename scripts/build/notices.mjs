// The bundles hold other people's code, whose licences ask to go with it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dist, root } from './paths.mjs';

/** @param {string[]} inputs the bundled files, from the root */
export function writeNotices(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...packages].sort().map((folder) => {
    /** @param {string} file */
    const read = (file) => readFileSync(join(root, folder, file), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const texts = readdirSync(join(root, folder))
      .filter((file) => /^licen[cs]e/i.test(file))
      .map(read);
    return [`${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  writeFileSync(join(dist, 'NOTICES.txt'), notices.join('\n\n----\n\n'));
}
