import { BASE_LOOK } from '../../lib/foitin/values';
import type { Look } from '../../lib/workshop/puppet/draw';
import type { Fighter } from './fighter';
import { paintFrame, portraitImage, webpOf } from './images';
import { tidyJson } from './json';

/** The manifest and each move's data, by path in the fighter's folder. */
export function dataFiles(fighter: Fighter): [path: string, text: string][] {
  const moves = Object.entries(fighter.moves).map(([name, plan]): [string, string] => [
    `moves/${name}/data.json`,
    tidyJson({ name, ...plan(fighter).data }),
  ]);
  return [['manifest.json', tidyJson(fighter.manifest)], ...moves];
}

/** The bytes go where the eye rests: on a fighter who stands still, and on colour rather than line work. */
function qualityOf(move: string, { style = 'cel' }: Look): number {
  if (move === 'idle') return 82;
  return style === 'cel' ? 48 : 28;
}

export async function* imageFiles(fighter: Fighter): AsyncGenerator<[path: string, bytes: Buffer]> {
  yield ['portrait.png', await portraitImage(fighter)];
  for (const [name, plan] of Object.entries(fighter.moves)) {
    const { pictures, isEffect } = plan(fighter);
    const states = isEffect || fighter.baseOnly?.includes(name) ? [BASE_LOOK] : Object.keys(fighter.looks);
    for (const state of states) {
      const look = fighter.looks[state];
      const folder = `moves/${name}/${state === BASE_LOOK ? 'frames' : `frames@${state}`}`;
      for (const [index, picture] of pictures.entries()) {
        const frame = paintFrame(fighter, picture, look);
        const stem = `${folder}/${String(index).padStart(4, '0')}`;
        if (isEffect) yield [`${stem}.png`, await frame.encode('png')];
        else yield [`${stem}.webp`, await webpOf(frame, qualityOf(name, look))];
      }
    }
  }
}
