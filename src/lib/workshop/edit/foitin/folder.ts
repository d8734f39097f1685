import { InputError } from '../../../game/problem';
import { fold, listFolder, type Listing, type MoveFolder } from '../../../foitin/files/listing';
import type { MoveFile } from '../../../foitin/files/schema';
import { BASE_LOOK } from '../../../foitin/values';
import { textOf, type Changes, type Files } from '../files';
import { readJson, setJson, valueAt } from '../json';

export { BASE_LOOK, type MoveFile };

/** A folder in `moves/` that has its data file. */
export type Move = MoveFolder & { data: string };

export const listingOfDraft = (files: Files): Listing => listFolder([...files.keys()].sort(), '');

export const movesIn = ({ moves }: Listing): Move[] =>
  [...moves.values()].filter((move): move is Move => move.data !== null);

export const findMove = (moves: Move[], name: string): Move | undefined =>
  moves.find((move) => move.name === name) ?? moves.find((move) => fold(move.name) === fold(name));

export const readMoveFile = (text: string): MoveFile => readJson(text) as MoveFile;

/** The picture that a tick shows, in a look or else in the base one. */
export function imageAt({ frames }: Move, look: string, tick: number, total: number): string | undefined {
  const images = frames.get(fold(look)) ?? frames.get(BASE_LOOK) ?? [];
  return images[Math.floor(((tick - 1) * images.length) / total)];
}

const MOVE_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_-]{0,63}$/u;

/** A new move with the data and pictures of another. Throws `InputError` for a name that cannot be used. */
export function copyMove(files: Files, from: Move, name: string): Changes {
  if (!MOVE_NAME.test(name)) throw new InputError('A name is up to 64 letters, digits, “_” and “-”.');
  if ([...listingOfDraft(files).moves.keys()].some((taken) => fold(taken) === fold(name))) {
    throw new InputError(`There is a move “${name}” already.`);
  }
  const text = textOf(files.get(from.data)!);
  const renamed = valueAt(readJson(text), ['name']) === undefined ? text : setJson(text, ['name'], name);
  return [...files]
    .filter(([path]) => path.startsWith(`${from.path}/`))
    .map(([path, bytes]) => [
      `moves/${name}${path.slice(from.path.length)}`,
      path === from.data ? renamed : bytes,
    ]);
}
