import { fold } from '../../../foitin/files/listing';
import { REQUIRED_CLIPS } from '../../../foitin/values';
import { LIMITS } from '../../../game/limits';
import { InputError } from '../../../game/problem';
import { folderOf } from '../../../library/tree';
import { tidyJson } from '../../fighter/json';
import { dataPath, frameName, lookFolder } from '../../fighter/paths';
import { rewriting, type Changes, type Files, type Write } from '../files';
import { extensionOf, type Picture } from '../pictures';
import { readJson, readJsonFile, setJson, valueAt, type JsonPath } from '../json';
import { portableName } from '../names';
import { BASE_LOOK, findMove, listingOfDraft, movesIn, type Move } from './folder';

/* Edits to the list of moves. Each throws `InputError` for what cannot be done. */

const NEW_TOTAL = 20;

/** Where a manifest and a move's data name moves. `*` is any key or item. */
const BINDINGS = ['normals *', 'command_moves * move', 'dashes *', 'clips *'];
const SEQUELS = ['cancels *', 'throw move', 'projectile move'];

function pathsLike(value: unknown, [step, ...rest]: string[]): JsonPath[] {
  if (step === undefined) return [[]];
  const all = Array.isArray(value) ? [...value.keys()] : Object.keys(Object(value));
  return (step === '*' ? all : [step]).flatMap((key) =>
    pathsLike(valueAt(value, [key]), rest).map((inner) => [key, ...inner]),
  );
}

/** The files that name a move, each with the places where it does. */
function mentionsOf(files: Files, move: Move): [file: string, paths: JsonPath[]][] {
  const listing = listingOfDraft(files.keys());
  const moves = movesIn(listing);
  const means = (name: unknown) =>
    typeof name === 'string' && fold(name) === fold(move.name) && findMove(moves, name)?.path === move.path;
  return [listing.manifest!, ...moves.map(({ data }) => data)].flatMap((file) => {
    const value = readJsonFile(files.get(file)!);
    const paths = (file === listing.manifest ? BINDINGS : SEQUELS)
      .flatMap((pattern) => pathsLike(value, pattern.split(' ')))
      .filter((path) => means(valueAt(value, path)));
    return paths.length > 0 ? [[file, paths]] : [];
  });
}

function requireFree(files: Files, name: string, except?: Move): void {
  if (name === '' || name !== portableName(name)) {
    throw new InputError(
      'This is also its folder’s name: use up to 60 letters, digits, spaces, “.”, “_” and “-”, and start with a letter or a digit.',
    );
  }
  const others = [...listingOfDraft(files.keys()).moves.keys()].filter((taken) => taken !== except?.name);
  if (others.some((taken) => fold(taken) === fold(name))) {
    throw new InputError(`There is a move “${name}” already.`);
  }
  if (others.length >= LIMITS.moves) {
    throw new InputError(`A character has up to ${LIMITS.moves.toLocaleString('en')} moves.`);
  }
}

export const isRequired = ({ name }: Move): boolean => REQUIRED_CLIPS.some((clip) => clip === fold(name));

function requireOwn(move: Move): void {
  if (isRequired(move)) throw new InputError(`Every fighter needs a clip called “${move.name}”.`);
}

const filesOf = (files: Files, move: Move): [string, Uint8Array][] =>
  [...files].filter(([path]) => path.startsWith(`${move.path}/`));

const removalOf = (paths: readonly string[]): Changes => paths.map((path) => [path, null]);

/** A move that stands in idle's first picture, and has yet to hit. */
export function newMove(files: Files, name: string): Changes {
  requireFree(files, name);
  const still = findMove(movesIn(listingOfDraft(files.keys())), 'idle')?.frames.get(BASE_LOOK) ?? [];
  const pictures = still.slice(0, 1).map((path) => ({ name: path, bytes: files.get(path)! }));
  return [
    [dataPath(name), tidyJson({ name, total: NEW_TOTAL })],
    ...framesIn(`moves/${name}/frames`, pictures),
  ];
}

function copied(files: Files, from: Move, name: string, edit: (text: string) => string): Changes {
  const changed = new Map(rewriting(from.data, edit)(files));
  const folder = `${folderOf(from.path)}/${name}`;
  return filesOf(files, from).map(([path, bytes]) => [
    folder + path.slice(from.path.length),
    changed.get(path) ?? bytes,
  ]);
}

const titleOf = (text: string): unknown => valueAt(readJson(text), ['name']);

/** A new move with the data and pictures of another. */
export function copyMove(files: Files, from: Move, name: string): Changes {
  requireFree(files, name);
  return copied(files, from, name, (text) => (titleOf(text) ? setJson(text, ['name'], name) : text));
}

/** Its inputs, and the moves that lead to it, follow. A `name` field that says more than the folder's stays. */
export function renameMove(files: Files, move: Move, name: string): Changes {
  if (name === move.name) return [];
  requireOwn(move);
  requireFree(files, name, move);
  const mentions = new Map(mentionsOf(files, move));
  const renamed = (text: string, paths: JsonPath[] = []) =>
    paths.reduce((next, path) => setJson(next, path, name), text);
  const own = (text: string) =>
    renamed(text, [...(mentions.get(move.data) ?? []), ...(titleOf(text) === move.name ? [['name']] : [])]);
  return [
    ...[...mentions].flatMap(([file, paths]) => [...rewriting(file, (text) => renamed(text, paths))(files)]),
    ...removalOf(filesOf(files, move).map(([path]) => path)),
    ...copied(files, move, name, own),
  ];
}

/** Its inputs and the cancels into it go with it. */
export function removeMove(files: Files, move: Move): Changes {
  requireOwn(move);
  const mentions = mentionsOf(files, move).filter(([file]) => file !== move.data);
  const caster = mentions.find(([, paths]) => paths.some(([field]) => field === 'projectile'));
  if (caster) {
    throw new InputError(`“${move.name}” is the projectile of ${folderOf(caster[0])}. Change that first.`);
  }
  const without = (text: string, path: JsonPath) =>
    setJson(text, path[0] === 'command_moves' ? path.slice(0, -1) : path, undefined);
  return [
    ...mentions.flatMap(([file, paths]) => [
      ...rewriting(file, (text) => paths.reduceRight(without, text))(files),
    ]),
    ...removalOf(filesOf(files, move).map(([path]) => path)),
  ];
}

const framesIn = (folder: string, pictures: readonly Picture[]): [string, Uint8Array][] =>
  pictures.map(({ name, bytes }, index) => [`${folder}/${frameName(index)}${extensionOf(name)}`, bytes]);

/** Gives one look of a move these pictures, in this order, in place of those that it has. */
export function replaceFrames(
  move: Pick<Move, 'path' | 'frames'>,
  look: string,
  pictures: readonly Picture[],
): Write[] {
  const old = move.frames.get(fold(look)) ?? [];
  const home = old.length > 0 ? folderOf(old[0]) : `${move.path}/${lookFolder(look)}`;
  return [
    ...new Map<string, Uint8Array | null>([
      ...old.map((path) => [path, null] as const),
      ...framesIn(home, pictures),
    ]),
  ];
}
