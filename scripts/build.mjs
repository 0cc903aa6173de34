import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundle } from './build/bundle.mjs';
import { cacheCode } from './build/code-cache.mjs';
import { packGrammars } from './build/grammars.mjs';
import { dist } from './build/paths.mjs';
import { generateFromSchema } from './build/schema.mjs';

generateFromSchema();
await bundle();
await packGrammars();
await createRequire(import.meta.url)(join(dist, 'skim.cjs')).writeSeed();
cacheCode();
// The launcher takes a build without this file for one that is under way.
writeFileSync(join(dist, 'complete'), '');
