/** Files from anywhere: a folder on disk, a drop, a zip or the browser's storage. */
export interface FileTree {
  /** Every file, relative to the root, with forward slashes. */
  readonly paths: readonly string[];
  /** In bytes, known without reading, so that limits come first. */
  size(path: string): number;
  read(path: string): Promise<Uint8Array>;
  /** Up to `length` bytes from the start of a file, where that is cheaper than reading it. */
  peek?(path: string, length: number): Promise<Uint8Array>;
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Empty for a file at the root. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** The folders that hold a path, from the nearest to the root. */
export function foldersAround(path: string): string[] {
  const folders = [folderOf(path)];
  while (folders.at(-1) !== '') folders.push(folderOf(folders.at(-1)!));
  return folders;
}
