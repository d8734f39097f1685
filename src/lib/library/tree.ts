import { folderOf, nameOf, type FileTree } from '../game/files';
import { LIMITS } from '../game/limits';
import { InputError } from '../game/problem';

export interface TreeFile {
  path: string;
  size: number;
  read(): Promise<Uint8Array>;
}

/** Folders that authors park work in, and those that tools leave. `__MACOSX` is one of the first kind. */
export const isSkippedFolder = (name: string): boolean => /^[_.]|^node_modules$/.test(name);

const isJunkFile = (name: string) => /^\.|^(thumbs\.db|desktop\.ini)$/i.test(name);

export function isSkipped(path: string): boolean {
  const folders = path.split('/');
  return isJunkFile(folders.pop()!) || folders.some(isSkippedFolder);
}

export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

export function checkFileCount(count: number): void {
  if (count <= LIMITS.importFiles) return;
  throw new InputError(`it holds more than the limit of ${LIMITS.importFiles.toLocaleString('en')} files`);
}

/** For what comes in whole, as a zip or a drop does. */
export function checkImportSize(files: readonly { size: number }[]): void {
  checkFileCount(files.length);
  if (files.reduce((sum, { size }) => sum + size, 0) <= LIMITS.importBytes) return;
  throw new InputError(`it holds more than the limit of ${LIMITS.importBytes / 2 ** 30} GB, unpacked`);
}

/** Paths are sorted, so that nothing depends on the order in which a disk or a zip lists its files. */
export function treeOf(files: Iterable<TreeFile>): FileTree {
  const byPath = new Map(Array.from(files, (file) => [file.path, file]));
  function find(path: string): TreeFile {
    const file = byPath.get(path);
    if (!file) throw new InputError(`${path}: there is no such file`);
    return file;
  }
  return {
    paths: [...byPath.keys()].sort(),
    size: (path) => find(path).size,
    read: async (path) => find(path).read(),
  };
}

export const withPaths = (tree: FileTree, paths: readonly string[]): FileTree => ({
  paths,
  size: (path) => tree.size(path),
  read: (path) => tree.read(path),
  peek: tree.peek,
});

export const filterTree = (tree: FileTree, keep: (path: string) => boolean): FileTree =>
  withPaths(tree, tree.paths.filter(keep));

export const filesOf = (tree: FileTree): TreeFile[] =>
  tree.paths.map((path) => ({ path, size: tree.size(path), read: () => tree.read(path) }));

/** Makes the one folder that wraps everything the root, as if that folder had been opened. */
export function withoutTopFolder<File extends TreeFile>(files: File[]): File[] {
  const real = files.filter(({ path }) => !path.startsWith('__MACOSX/') && !isJunkFile(nameOf(path)));
  const top = real[0]?.path.match(/^[^/]+\//)?.[0];
  // A mod may be nothing but its data folder, and its index names files by that folder.
  if (!top || /^data\/$/i.test(top) || !real.every(({ path }) => path.startsWith(top))) return real;
  return real.map((file) => ({ ...file, path: file.path.slice(top.length) }));
}

export { folderOf, nameOf };
