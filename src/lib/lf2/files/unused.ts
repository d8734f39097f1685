import { Fall, ItrKind, Pose } from '../model/names';
import type { ParsedObject } from './builder';
import { HIT_TAGS, ObjectType, type FrameData } from './data';
import type { Warnings } from './warnings';

/* Attacks that an author has written and no player will ever meet. */

const FALLS = [Pose.fallBackward, Pose.fallForward].flatMap((first) =>
  Array.from({ length: Fall.bounce + 1 }, (_, place) => first + place),
);

/** Where the game itself sends a character. Standing, walking and running take up every frame before `swing`. */
const ENTRIES = [...Array(Pose.swing).keys(), ...Object.values(Pose), ...FALLS];

/** A grab names frames of the captive too, who in a mirror match is this same fighter. */
const GRAB_FIELDS = ['catchingact', 'catchingactBack', 'caughtact', 'caughtactBack'] as const;
const HOLD_FIELDS = ['aaction', 'taction', 'jaction', 'vaction', 'fronthurtact', 'backhurtact'] as const;

function exitsOf(frame: FrameData): number[] {
  const { next, itr, cpoint, opoint } = frame;
  return [
    next,
    ...HIT_TAGS.map((tag) => frame[tag]),
    ...itr.flatMap((box) => GRAB_FIELDS.map((field) => box[field])),
    ...(cpoint ? HOLD_FIELDS.map((field) => cpoint[field]) : []),
    // It may be calling up a copy of the fighter.
    ...(opoint ? [opoint.action] : []),
  ].map(Math.abs);
}

const isAttack = ({ kind }: { kind: number }): boolean => kind === ItrKind.attack;

export function checkUnused({ frames }: ParsedObject, type: ObjectType, warnings: Warnings): void {
  for (const { number, itr, line } of frames) {
    if (itr.some((box) => isAttack(box) && (box.w <= 0 || box.h <= 0)))
      warnings.add('emptyItr', `frame ${number}`, line);
  }
  // Any frame of another kind of object may be where somebody's opoint starts it.
  if (type !== ObjectType.character) return;

  const byNumber = new Map(frames.map((frame) => [frame.number, frame]));
  const reached = new Set<number>(ENTRIES);
  for (const number of reached) {
    const frame = byNumber.get(number);
    for (const exit of frame ? exitsOf(frame) : []) reached.add(exit);
  }
  for (const { number, name, itr, opoint, line } of frames) {
    if (!reached.has(number) && (opoint || itr.some(isAttack)))
      warnings.add('unreached', `${number} ${name}`.trim(), line);
  }
}
