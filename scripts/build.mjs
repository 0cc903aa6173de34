import { bundle } from './build/bundle.mjs';
import { packGrammars } from './build/grammars.mjs';
import { generateFromSchema } from './build/schema.mjs';

generateFromSchema();
await bundle();
await packGrammars();
