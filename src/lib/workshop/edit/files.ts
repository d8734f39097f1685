import type { FileTree } from '../../game/files';
import { treeOf } from '../../library/tree';

/** A character's files by path. Neither the map nor its bytes ever change, so two versions share what is equal. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** New content by path: bytes, text to be saved as UTF-8, or null to remove the file. */
export type Changes = Iterable<readonly [path: string, content: Uint8Array | string | null]>;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A byte order mark stays in the text, so that it is saved again. */
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

export const isSame = (a: Uint8Array, b: Uint8Array | undefined): boolean =>
  a === b || (a.length === b?.length && a.every((byte, index) => byte === b[index]));

/** The change that rewrites the text of one file. */
export const rewriting =
  (path: string, edit: (text: string) => string) =>
  (files: Files): Changes => [[path, edit(textOf(files.get(path)!))]];

/** Gives `files` itself when nothing differs. */
export function withChanges(files: Files, changes: Changes): Files {
  const next = new Map(files);
  for (const [path, content] of changes) {
    const bytes = typeof content === 'string' ? encoder.encode(content) : content;
    if (bytes === null) next.delete(path);
    else if (!isSame(bytes, files.get(path))) next.set(path, bytes);
  }
  return changedPaths(files, next).length > 0 ? next : files;
}

/** The files that were edited, added or removed. */
export function changedPaths(before: Files, after: Files): string[] {
  const edited = [...after].filter(([path, bytes]) => !isSame(bytes, before.get(path)));
  return [...edited.map(([path]) => path), ...[...before.keys()].filter((path) => !after.has(path))];
}

export const treeOfFiles = (files: Files): FileTree =>
  treeOf(Array.from(files, ([path, bytes]) => ({ path, size: bytes.length, read: async () => bytes })));
