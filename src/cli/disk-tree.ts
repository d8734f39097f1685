import {
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
  type Stats,
} from 'node:fs';
import { join, sep } from 'node:path';
import type { FileTree } from '../lib/game/files';
import { InputError } from '../lib/game/problem';
import type { StampedTree } from '../lib/library/live';
import { checkFileCount, isSkippedFolder, treeOf, type TreeFile } from '../lib/library/tree';

const REASONS = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'it is not a folder'],
  ['EACCES', 'permission to read it is denied'],
]);

/** What the system refuses is bad input, not a bug. */
export function onDisk<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined && !(error instanceof InputError)) throw error;
    throw new InputError(`${path}: ${REASONS.get(code ?? '') ?? message}`);
  }
}

/** Undefined for a link that leads nowhere or to itself, and for what may not be looked at. */
export function orNothing<T>(work: () => T): T | undefined {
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
  // Links can make a few folders stand for millions of empty ones, so folders have the files' limit too.
  let folders = 0;

  function walk(folder: string, prefix: string, names: string[], above: string[]) {
    for (const name of names) {
      const full = folder.endsWith(sep) ? folder + name : folder + sep + name;
      const own = orNothing(() => lstatSync(full));
      const real = own?.isSymbolicLink() ? orNothing(() => realpathSync.native(full)) : full;
      if (real === undefined) continue;
      const stats = real === full ? own : orNothing(() => statSync(real));
      if (stats?.isFile()) checkFileCount(files.push(fileAt(real, prefix + name, stats)));
      if (!stats?.isDirectory() || isSkippedFolder(name) || above.length > depth) continue;
      // Links may share one folder between moves, so only a link back up to a folder being walked is a loop.
      if (real !== full && above.some((open) => isWithin(open, real))) continue;
      checkFileCount(++folders);
      entering?.(real);
      walk(real, `${prefix}${name}/`, orNothing(() => readdirSync(real)) ?? [], [...above, real]);
    }
  }

  const real = realpathSync.native(root);
  entering?.(real);
  walk(real, '', readdirSync(real), [real]);
  return files;
}

function readStart(path: string, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Lists a folder now and reads its files when asked. Throws `InputError` if it is unreadable or too large. */
export const diskTree = (root: string, depth = Infinity): FileTree => ({
  ...onDisk(root, () => treeOf(listFiles(root, depth))),
  async peek(path, length) {
    const full = join(root, path);
    return onDisk(full, () => readStart(full, length));
  },
});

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
