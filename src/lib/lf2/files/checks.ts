import { Next } from '../model/names';
import type { ParsedObject } from './builder';
import { HIT_TAGS, ObjectType } from './data';
import type { Warnings } from './warnings';

/** The frames that the game itself sends an unarmed character to. */
const CORE_FRAMES = [
  0, 5, 6, 7, 8, 9, 10, 11, 60, 65, 70, 80, 85, 90, 100, 102, 108, 110, 111, 112, 180, 181, 182, 183, 185,
  186, 187, 188, 189, 191, 200, 203, 205, 210, 212, 213, 214, 215, 218, 219, 220, 222, 224, 226, 230, 231,
];

const isNextCode = (next: number): boolean =>
  next === Next.remove || (next >= Next.firstHide && next <= Next.lastHide);

/** Warns of frames that are named or needed but absent. */
export function checkFrames({ frames }: ParsedObject, type: ObjectType, warnings: Warnings): void {
  const numbers = new Set(frames.map((frame) => frame.number));
  const leadsNowhere = (target: number): boolean =>
    target !== 0 && Math.abs(target) !== Next.idle && !numbers.has(Math.abs(target));

  for (const frame of frames) {
    const { number, next, line } = frame;
    if (leadsNowhere(next) && !isNextCode(Math.abs(next))) {
      warnings.add('deadNext', `${next} in frame ${number}`, line);
    }
    // On other objects these tags are hp drain, steering and the like.
    if (type !== ObjectType.character) continue;
    for (const tag of HIT_TAGS) {
      if (leadsNowhere(frame[tag])) warnings.add('deadTag', `${tag}: ${frame[tag]}`, line);
    }
  }
  for (const number of type === ObjectType.character ? CORE_FRAMES : [0]) {
    if (!numbers.has(number)) warnings.add('standardFrames', number);
  }
}
