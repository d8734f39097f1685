import { realpathSync } from 'node:fs';
import { join } from 'node:path';

/** The package's folder. The command is `dist/framelab.js` inside it, often reached through a link. */
const HOME = join(realpathSync(process.argv[1]), '..', '..');

export const BUNDLED_FOLDER = join(HOME, 'characters');
export const PAGE_FOLDER = join(HOME, 'build');
