import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { releasedIn, scanPath } from '../cli/disk';
import { hashOf } from '../lib/game/identity';
import { describeProblem, isError } from '../lib/game/problem';
import { RELEASED_FOLDER, revisionFileName } from '../lib/library/released';

// Records the bundled characters as they are now, so that links made with them open in every later version.

const CHARACTERS = 'characters';

const { characters, problems } = await scanPath(CHARACTERS);
const errors = problems.filter(isError);
if (errors.length > 0) {
  console.error(['Nothing was recorded. Mend these first:', ...errors.map(describeProblem)].join('\n'));
  process.exit(1);
}

const recorded = new Set((await releasedIn(CHARACTERS)).map(hashOf));
mkdirSync(join(CHARACTERS, RELEASED_FOLDER), { recursive: true });
for (const { data } of characters) {
  const file = join(CHARACTERS, RELEASED_FOLDER, revisionFileName(data));
  if (!recorded.has(hashOf(data))) writeFileSync(file, `${JSON.stringify(data)}\n`);
  console.log(recorded.has(hashOf(data)) ? `${data.id} is unchanged` : `recorded ${file}`);
}
