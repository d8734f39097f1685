import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Fighter } from '../lib/workshop/fighter/fighter';
import { dataFiles } from '../lib/workshop/fighter/folder';
import { FIGHTERS } from './fighters';
import { imageFiles } from './fighters/images';
import { drawLf2Pack } from './lf2-pack';

/* `npm run draw [names]` rewrites the bundled characters' folders from their definitions. */

async function drawFighter(fighter: Fighter, folder: string): Promise<void> {
  const files: [string, string | Buffer][] = dataFiles(fighter);
  for await (const file of imageFiles(fighter)) files.push(file);
  // Only now, so that a drawing that fails leaves the old folder whole.
  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

const drawers = new Map<string, (folder: string) => unknown>([['lf2-pack', drawLf2Pack]]);
for (const fighter of FIGHTERS) drawers.set(fighter.manifest.id, (folder) => drawFighter(fighter, folder));

const names = process.argv.slice(2);
const unknown = names.find((name) => !drawers.has(name));
if (unknown !== undefined) {
  console.error(`There is no "${unknown}" to draw. Choose from: ${[...drawers.keys()].join(', ')}.`);
  process.exit(2);
}

for (const [name, draw] of drawers) {
  if (names.length > 0 && !names.includes(name)) continue;
  const folder = join('characters', name);
  await draw(folder);
  console.log(`Drew ${folder}`);
}
