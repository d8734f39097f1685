import { fold, listFolder, type MoveFolder } from '../../foitin/files/listing';
import type { MoveFile } from '../../foitin/files/schema';
import { BASE_LOOK } from '../../foitin/values';
import type { FileTree } from '../../game/files';
import { describeProblem, InputError, isError } from '../../game/problem';
import type { Rect } from '../../game/scene';
import { nearest } from '../../game/spelling';
import { findCharacters } from '../../library/scan';
import { textOf, type Write } from '../edit/files';
import { readJson } from '../edit/json';
import { readPixels, type Studio } from '../studio';
import { boundsOf, silhouetteOf, type Silhouette } from './silhouette';

/** A move of a character that exists already. */
export interface OpenMove {
  name: string;
  folder: MoveFolder;
  text: string;
  data: MoveFile;
  /** The base look's, in playing order. */
  frames: readonly string[];
  /** A projectile is not the fighter's body, so it has neither limbs nor clothes. */
  isProjectile: boolean;
}

export interface OpenFolder {
  manifest: { path: string; text: string };
  color: string;
  moves: OpenMove[];
}

/** What a tool would do to a folder. Nothing has been written yet. */
export interface Edit {
  changes: Write[];
  /** The names of the moves that it changes. */
  changed: string[];
  /** Those that it leaves, because they have what it would make. */
  kept: string[];
}

/** Rejects with `InputError` unless the tree's root is a sound FOITIN character. */
export async function openFolder(tree: FileTree): Promise<OpenFolder> {
  const listing = listFolder(tree.paths, '');
  if (listing.manifest === null)
    throw new InputError("there is no manifest.json; name one FOITIN character's own folder");
  const { characters, problems } = await findCharacters(tree, { skipImages: true });
  const found = characters.find(({ path }) => path === '');
  if (!found) throw new InputError(describeProblem(problems.find(isError)!));
  const read = async (path: string): Promise<string> => textOf(await tree.read(path));

  const moves: Omit<OpenMove, 'isProjectile'>[] = [];
  for (const folder of listing.moves.values()) {
    if (folder.data === null) continue;
    const text = await read(folder.data);
    const frames = folder.frames.get(BASE_LOOK) ?? [];
    moves.push({ name: folder.name, folder, text, data: readJson(text) as MoveFile, frames });
  }
  const shots = new Set(moves.flatMap(({ data }) => (data.projectile ? fold(data.projectile.move) : [])));
  return {
    manifest: { path: listing.manifest, text: await read(listing.manifest) },
    color: found.data.color,
    moves: moves.map((move) => ({ ...move, isProjectile: shots.has(fold(move.name)) })),
  };
}

function moveCalled({ moves }: OpenFolder, name: string): OpenMove {
  const move =
    moves.find((each) => each.name === name) ?? moves.find((each) => fold(each.name) === fold(name));
  if (move?.frames.length) return move;
  if (move) throw new InputError(`${move.folder.path}/frames: there are no images to work from`);
  const names = moves.map((each) => each.name);
  const meant = nearest(name, names);
  throw new InputError(`there is no move "${name}"${meant ? `; did you mean "${meant}"?` : ''}`);
}

/** The moves that are named, or else all that show the fighter. */
export function chooseMoves(folder: OpenFolder, names?: readonly string[]): OpenMove[] {
  if (names) return [...new Set(names.map((name) => moveCalled(folder, name)))];
  const moves = folder.moves.filter(({ frames, isProjectile }) => frames.length > 0 && !isProjectile);
  if (moves.length === 0) throw new InputError('no move has images in its frames/ folder to work from');
  return moves;
}

export const readSilhouette = async (tree: FileTree, path: string, studio: Studio): Promise<Silhouette> =>
  silhouetteOf(await readPixels(tree, path, studio));

/** The bounds of the fighter standing still. */
export async function restOf(tree: FileTree, folder: OpenFolder, studio: Studio): Promise<Rect> {
  const moves = chooseMoves(folder);
  const { frames } = moves.find(({ name }) => fold(name) === 'idle') ?? moves[0];
  return boundsOf(await readSilhouette(tree, frames[0], studio));
}
