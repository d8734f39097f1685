import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ember } from './ember';
import { ITEMS } from './items';
import { PROJECTILES } from './projectiles';
import { rime } from './rime';
import { drawPortrait, drawSheets } from './sheets';
import { SOUNDS, wavOf } from './sounds';
import { dataPath, imagePath, indexText, objectText, soundPath } from './text';

const PORTRAIT_SIZES = { head: 120, small: 42 };

/** Replaces `folder` with the bundled LF2 game: its data, sheets, portraits and sounds. */
export function drawLf2Pack(folder: string): void {
  const objects = [ember, rime, ...ITEMS, ...PROJECTILES];
  const files = new Map<string, string | Buffer>([['data/data.txt', indexText(objects)]]);
  for (const object of objects) {
    const { sheets, pics } = drawSheets(object);
    files.set(dataPath(object), objectText(object, sheets, pics));
    sheets.forEach(({ webp }, index) => files.set(imagePath(object, index), webp));
    for (const [part, size] of Object.entries(PORTRAIT_SIZES)) {
      if (object.portrait) files.set(imagePath(object, part), drawPortrait(object.portrait, size));
    }
  }
  for (const [name, recipe] of Object.entries(SOUNDS)) files.set(soundPath(name), wavOf(recipe));

  rmSync(folder, { recursive: true, force: true });
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}
