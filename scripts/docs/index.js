// Writes the files that are generated from the catalogues and schemas. A test fails when one is out of date.
import { writeFileSync } from 'node:fs';
import { generatedFiles } from './files.js';

for (const [path, text] of generatedFiles()) writeFileSync(new URL(`../../${path}`, import.meta.url), text);
