import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { CharacterData } from '../lib/game/character';
import type { FileTree } from '../lib/game/files';
import { hashOf } from '../lib/game/identity';
import { InputError, type Problem } from '../lib/game/problem';
import type { Found } from '../lib/library/formats';
import { readReleased, RELEASED_FOLDER } from '../lib/library/released';
import {
  findCharacters,
  scan,
  type Scan,
  type ScannedCharacter,
  type ScanOptions,
} from '../lib/library/scan';
import { checkImportSize, filterTree, isSkippedFolder, isZipName } from '../lib/library/tree';
import { diskTree, onDisk, orNothing } from './disk-tree';

export { confinedTree, diskTree } from './disk-tree';

/** The problem with its file named as the user would reach it. */
export const rootedIn = (root: string, problem: Problem): Problem => ({
  ...problem,
  file: join(root, problem.file),
});

/** Paths in the scan are relative to `root`, which is a folder or a zip. */
export interface DiskScan<Entry = ScannedCharacter> extends Scan<Entry> {
  root: string;
  tree: FileTree;
}

interface Opened {
  root: string;
  tree: FileTree;
  only?: string;
  problems?: Problem[];
}

const LF2_INDEX = /^data\.(txt|js)$/i;

/** How many folders deep in its game a mod may keep a character: `chars/team/hero/hero.dat`. */
const DEEPEST_IN_GAME = 4;

const isDataFolder = (folder: string): boolean => /^data$/i.test(basename(resolve(folder)));

const namesIn = (folder: string): string[] => orNothing(() => readdirSync(folder)) ?? [];

const hasIndex = (folder: string): boolean => namesIn(folder).some((name) => LF2_INDEX.test(name));

const isGameFolder = (folder: string): boolean =>
  namesIn(folder).some((name) => /^data$/i.test(name) && hasIndex(join(folder, name)));

/** The nearest folder that has a `data/data.txt`; failing that the parent of `data`, or else the file's own. */
function gameFolderOf(file: string): string {
  const around = Array.from({ length: DEEPEST_IN_GAME + 1 }, (_, up) =>
    join(file, ...new Array(up + 1).fill('..')),
  );
  const [own] = around;
  if (hasIndex(own) && !isDataFolder(own)) return own;
  const data = around.slice(0, 2).find(isDataFolder);
  return around.find(isGameFolder) ?? (data === undefined ? own : join(data, '..'));
}

/** An LF2 file's index and sheets are found from its game's folder. */
function gameAround(file: string): Opened {
  const root = gameFolderOf(file);
  const only = relative(root, file).replaceAll(sep, '/');
  const tree = orNothing(() => diskTree(root));
  if (tree?.paths.includes(only)) return { root, tree, only };
  // A file may lie in a folder far too large to search, such as a home folder.
  return { root: dirname(file), tree: diskTree(dirname(file), 0), only: basename(file) };
}

async function open(path: string): Promise<Opened> {
  const stats = onDisk(path, () => statSync(path));
  if (stats.isDirectory()) {
    const index = isDataFolder(path) && namesIn(path).find((name) => LF2_INDEX.test(name));
    return index ? open(join(path, index)) : { root: path, tree: diskTree(path) };
  }
  if (!stats.isFile()) throw new InputError(`${path}: it is not a file or a folder`);

  // Any data file of a character or a game stands for the whole of it.
  if (/^manifest\.json$/i.test(basename(path))) return open(dirname(path));
  if (/[\\/]moves[\\/][^\\/]+[\\/]data\.json$/i.test(resolve(path))) return open(join(path, '../../..'));
  if (LF2_INDEX.test(basename(path))) return { ...gameAround(path), only: undefined };
  if (!isZipName(path)) return gameAround(path);

  const { zipTree } = await import('../lib/library/zip');
  return onDisk(path, () => {
    checkImportSize([stats]);
    const tree = zipTree(readFileSync(path));
    return { root: path, tree, problems: tree.problems };
  });
}

/** Makes a function that reads a folder, a zip or one data file. It throws `InputError` only if the path will not open. */
const onPath =
  <Entry>(read: (tree: FileTree, options: ScanOptions) => Promise<Scan<Entry>>) =>
  async (path: string, options: ScanOptions = {}): Promise<DiskScan<Entry>> => {
    const { root, tree, only, problems = [] } = await open(path);
    const found = await read(tree, { ...options, only });
    return { root, tree, characters: found.characters, problems: [...problems, ...found.problems] };
  };

export const findAt = onPath<Found>(findCharacters);

/** Also compiles what it finds. */
export const scanPath = onPath(scan);

/** With `hash`, only the revisions that have it. */
export async function releasedIn(bundledFolder: string, hash = ''): Promise<CharacterData[]> {
  const folder = join(bundledFolder, RELEASED_FOLDER);
  return existsSync(folder) ? readReleased(filterTree(diskTree(folder), (path) => path.includes(hash))) : [];
}

/** The characters that ship with the lab. Nothing is read until it is asked for. */
export interface Bundled {
  all(): Promise<CharacterData[]>;
  byId(id: string): Promise<CharacterData | undefined>;
  /** Also finds revisions that were released before. */
  byHash(hash: string): Promise<CharacterData | undefined>;
}

export function openBundled(folder: string): Bundled {
  const read = async (path: string) =>
    (await findCharacters(diskTree(path), { skipImages: true })).characters.map(({ data }) => data);
  let everyone: Promise<CharacterData[]> | undefined;
  const all = () => (everyone ??= read(folder));
  return {
    all,
    async byId(id) {
      const hasId = (data: CharacterData) => data.id === id;
      // A folder is usually named after its character, which saves reading the others.
      const named =
        !isSkippedFolder(id) && readdirSync(folder).includes(id) ? await read(join(folder, id)) : [];
      return named.find(hasId) ?? (await all()).find(hasId);
    },
    async byHash(hash) {
      const hasHash = (data: CharacterData) => hashOf(data) === hash;
      return (await releasedIn(folder, hash)).find(hasHash) ?? (await all()).find(hasHash);
    },
  };
}
