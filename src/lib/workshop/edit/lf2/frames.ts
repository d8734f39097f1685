import { InputError } from '../../../game/problem';
import { HIT_TAGS, MAX_FRAME_NUMBER, zeros } from '../../../lf2/files/data';
import { exitFields, isNameable } from './graph';
import { blocksOf, frameOf, readObject, removePart, setValues, valuesAt, type Place } from './object';
import { rewrite } from './rewrite';

/* Edits to the list of frames. Each throws `InputError` for a number that cannot be used. */

export function copyFrame(bytes: Uint8Array, frame: number, number: number): Uint8Array {
  if (!Number.isInteger(number) || number < 0 || number > MAX_FRAME_NUMBER) {
    throw new InputError(`A frame's number is from 0 to ${MAX_FRAME_NUMBER}.`);
  }
  if (frameOf(readObject(bytes)!, number)) throw new InputError(`There is a frame ${number} already.`);
  return rewrite(bytes, null, (syntax, raw) => syntax.copyFrame(raw, frame, number));
}

const PLAIN = { name: 'new', sound: '', next: 999, ...zeros(['dvx', 'dvy', 'dvz', 'mp', ...HIT_TAGS]) };
const PLAIN_STATE = 15;

/** A frame that does nothing and ends the move, with the picture, body and hand of the one that it is `like`. */
export function newFrame(bytes: Uint8Array, like: number, number: number, isFighter: boolean): Uint8Array {
  const values = isFighter ? { ...PLAIN, state: PLAIN_STATE } : PLAIN;
  const frame = frameOf(readObject(bytes)!, like)!;
  return (['itr', 'opoint', 'cpoint'] as const)
    .flatMap((block) => blocksOf(frame, block).map(() => ({ frame: number, block, index: 0 })))
    .reduce(removePart, setValues(copyFrame(bytes, like, number), { frame: number }, values));
}

/** The fields of a block that name a frame of their own file. */
const BLOCK_EXITS = [
  ['itr', ['catchingact', 'catchingactBack']],
  ['cpoint', ['aaction', 'taction', 'jaction', 'fronthurtact', 'backhurtact']],
] as const;

/** Each field that leads to a frame, with -1 if it turns the fighter round on the way. */
export function waysInto(bytes: Uint8Array, number: number, isFighter: boolean): [Place, string, number][] {
  const object = readObject(bytes)!;
  const fields = object.frames.flatMap((frame): [Place, readonly string[]][] => [
    [{ frame: frame.number }, exitFields(isFighter)],
    ...BLOCK_EXITS.flatMap(([block, keys]) =>
      blocksOf(frame, block).map((_, index): [Place, readonly string[]] => [
        { frame: frame.number, block, index },
        keys,
      ]),
    ),
  ]);
  return fields.flatMap(([place, keys]) => {
    const values = valuesAt(object, place) as Record<string, number>;
    const leading = keys.filter((key) => isNameable(number) && Math.abs(values[key]) === number);
    return leading.map((key): [Place, string, number] => [place, key, Math.sign(values[key])]);
  });
}

/** Whatever leads to the frame in this file follows it. */
export function renumberFrame(bytes: Uint8Array, from: number, to: number, isFighter: boolean): Uint8Array {
  if (from === to) return bytes;
  const moved = removePart(copyFrame(bytes, from, to), { frame: from });
  const ways = waysInto(moved, from, isFighter);
  if (ways.length > 0 && !isNameable(to)) {
    throw new InputError(`In a next, ${to} means something else, so nothing could lead to this frame.`);
  }
  return ways.reduce((next, [place, key, sign]) => setValues(next, place, { [key]: sign * to }), moved);
}
