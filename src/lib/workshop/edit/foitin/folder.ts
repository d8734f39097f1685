import { fold, listFolder, type Listing, type MoveFolder } from '../../../foitin/files/listing';
import type { MoveFile } from '../../../foitin/files/schema';
import { BASE_LOOK } from '../../../foitin/values';
import { readJson } from '../json';

export { BASE_LOOK, type MoveFile };

/** A folder in `moves/` that has its data file. */
export type Move = MoveFolder & { data: string };

export const listingOfDraft = (paths: Iterable<string>): Listing => listFolder([...paths].sort(), '');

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
