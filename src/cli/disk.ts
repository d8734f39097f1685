import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import type { CharacterData } from '../lib/game/character';
import type { FileTree } from '../lib/game/files';
import { hashOf } from '../lib/game/identity';
import { InputError, type Problem } from '../lib/game/problem';
import type { StampedTree } from '../lib/library/live';
import { readReleased, RELEASED_FOLDER } from '../lib/library/released';
import { findCharacters, scan, type Scan, type ScanOptions } from '../lib/library/scan';
import { checkFileCount, checkImportSize, isSkippedFolder, treeOf, type TreeFile } from '../lib/library/tree';
import { isZipName, zipTree } from '../lib/library/zip';

const REASONS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'it is not a folder'],
  ['EACCES', 'permission to read it is denied'],
]);

/** What the system refuses is bad input, not a bug. */
function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined && !(error instanceof InputError)) throw error;
    throw new InputError(`${path}: ${REASONS.get(code ?? '') ?? message}`);
  }
}

/** Undefined for a link that leads nowhere or to itself, and for what may not be looked at. */
function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const isWithin = (path: string, folder: string) => join(path, '/').startsWith(join(folder, '/'));

interface DiskFile extends TreeFile {
  /** Where it lies, with every link followed. */
  real: string;
  stamp: string;
}

const fileAt = (real: string, path: string, { size, ino, ctimeMs, mtimeMs }: Stats): DiskFile => ({
  path,
  size,
  real,
  stamp: `${size} ${ino} ${ctimeMs} ${mtimeMs}`,
  read: async () => onDisk(real, () => readFileSync(real)),
});

/** `entering` is told of each folder, by its real path, before it is listed. */
function listFiles(root: string, depth: number, entering?: (folder: string) => void): DiskFile[] {
  const files: DiskFile[] = [];
  let followed = 0;

  function walk(folder: string, prefix: string, names: string[], above: string[]) {
    for (const name of names) {
      const full = join(folder, name);
      const own = orNothing(() => lstatSync(full));
      const real = own?.isSymbolicLink() ? orNothing(() => realpathSync.native(full)) : full;
      if (real === undefined) continue;
      const stats = real === full ? own : orNothing(() => statSync(real));
      if (stats?.isFile()) checkFileCount(files.push(fileAt(real, prefix + name, stats)));
      if (!stats?.isDirectory() || isSkippedFolder(name) || above.length > depth) continue;
      // Links may share one folder between moves, so only a link back up to a folder being walked is a loop.
      if (real !== full && above.some((open) => isWithin(open, real))) continue;
      if (real !== full) checkFileCount(++followed);
      entering?.(real);
      walk(real, `${prefix}${name}/`, orNothing(() => readdirSync(real)) ?? [], [...above, real]);
    }
  }

  const real = realpathSync.native(root);
  entering?.(real);
  walk(real, '', readdirSync(real), [real]);
  return files;
}

/** Lists a folder now and reads its files when asked. Throws `InputError` if it is unreadable or too large. */
export const diskTree = (root: string, depth = Infinity): FileTree =>
  onDisk(root, () => treeOf(listFiles(root, depth)));

/** For serving: a link in a downloaded character must not hand out a file from elsewhere on the disk. */
export function confinedTree(root: string, entering?: (folder: string) => void): StampedTree {
  const inside = join(
    onDisk(root, () => realpathSync.native(root)),
    sep,
  );
  const isInside = (real: string) => (real + sep).startsWith(inside);
  const files = onDisk(root, () =>
    listFiles(root, Infinity, (folder) => isInside(folder) && entering?.(folder)),
  );
  const own = files.filter(({ real }) => isInside(real));
  const stamps = new Map(own.map(({ path, stamp }) => [path, stamp]));
  return { ...treeOf(own), stamp: (path) => stamps.get(path)! };
}

/** The problem with its file named as the user would reach it. */
export const rootedIn = (root: string, problem: Problem): Problem => ({
  ...problem,
  file: join(root, problem.file),
});

/** Paths in the scan are relative to `root`, which is a folder or a zip. */
export interface DiskScan extends Scan {
  root: string;
  tree: FileTree;
}

/** An LF2 file's index and sheets are found from the game's folder: the parent of `data`, or else its own. */
function gameAround(file: string): { root: string; tree: FileTree; only: string } {
  const parts = resolve(file).split(/[\\/]/);
  const data = parts.findLastIndex((part, index) => /^data$/i.test(part) && index >= parts.length - 3);
  const inside = parts.slice(data < 0 ? -1 : data);
  const root = join(file, ...inside.map(() => '..'));
  const tree = orNothing(() => diskTree(root));
  if (tree?.paths.includes(inside.join('/'))) return { root, tree, only: inside.join('/') };
  // A file may lie in a folder far too large to search, such as a home folder.
  return { root: dirname(file), tree: diskTree(dirname(file), 0), only: basename(file) };
}

function open(path: string): { root: string; tree: FileTree; only?: string } {
  const stats = onDisk(path, () => statSync(path));
  if (stats.isDirectory()) return { root: path, tree: diskTree(path) };
  if (!stats.isFile()) throw new InputError(`${path}: it is not a file or a folder`);
  if (/^(manifest\.json|data\.(txt|js))$/i.test(basename(path))) {
    return /json$/i.test(path) ? open(dirname(path)) : { ...gameAround(path), only: undefined };
  }
  if (!isZipName(path)) return gameAround(path);
  return onDisk(path, () => {
    checkImportSize([stats]);
    return { root: path, tree: zipTree(readFileSync(path)) };
  });
}

/** Scans a folder, a zip or one LF2 data file. Throws `InputError` only when the path itself cannot be opened. */
export async function scanPath(path: string, options: ScanOptions = {}): Promise<DiskScan> {
  const { root, tree, only } = open(path);
  return { root, tree, ...(await scan(tree, { ...options, only })) };
}

export async function releasedIn(bundledFolder: string): Promise<CharacterData[]> {
  const folder = join(bundledFolder, RELEASED_FOLDER);
  return existsSync(folder) ? readReleased(diskTree(folder)) : [];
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
      return (await all()).find(hasHash) ?? (await releasedIn(folder)).find(hasHash);
    },
  };
}
