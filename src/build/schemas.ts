import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonSchemas, SCHEMA_FOLDER } from './json-schemas';

mkdirSync(SCHEMA_FOLDER, { recursive: true });
for (const [file, text] of jsonSchemas()) writeFileSync(join(SCHEMA_FOLDER, file), text);
