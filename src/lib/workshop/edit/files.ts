import type { FileTree } from '../../game/files';
import { treeOf } from '../../library/tree';

/** A character's files by path. Neither the map nor its bytes ever change, so two versions share what is equal. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** New content by path: bytes, text to be saved as UTF-8, or null to remove the file. */
export type Changes = Iterable<readonly [path: string, content: Uint8Array | string | null]>;

/** A file's new bytes, or null to remove it. */
export type Write = [path: string, content: Uint8Array | null];

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** A byte order mark stays in the text, so that it is saved again. */
export const textOf = (bytes: Uint8Array): string => decoder.decode(bytes);

export const utf8 = (text: string): Uint8Array => encoder.encode(text);

/** Few enough to be the arguments of one call. */
const CHUNK = 8192;

/** One character for each byte. Comments in an old code page are no UTF-8, and would not survive decoding. */
export function rawOf(bytes: Uint8Array): string {
  let raw = '';
  for (let at = 0; at < bytes.length; at += CHUNK) {
    raw += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + CHUNK));
  }
  return raw;
}

export function bytesOf(raw: string): Uint8Array {
  const bytes = new Uint8Array(raw.length);
  for (let at = 0; at < raw.length; at++) bytes[at] = raw.charCodeAt(at);
  return bytes;
}

export function isSame(a: Uint8Array, b: Uint8Array | undefined): boolean {
  if (a === b) return true;
  if (a.length !== b?.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The change that rewrites the text of one file. */
export const rewriting =
  (path: string, edit: (text: string) => string) =>
  (files: Files): Changes => [[path, edit(textOf(files.get(path)!))]];

/** Gives `files` itself when nothing differs. */
export function withChanges(files: Files, changes: Changes): Files {
  const next = new Map(files);
  for (const [path, content] of changes) {
    const bytes = typeof content === 'string' ? utf8(content) : content;
    if (bytes === null) next.delete(path);
    else if (!isSame(bytes, files.get(path))) next.set(path, bytes);
  }
  return changedPaths(files, next).length > 0 ? next : files;
}

/** The files that were edited, added or removed. */
export function changedPaths(before: Files, after: Files): string[] {
  const paths: string[] = [];
  for (const [path, bytes] of after) if (!isSame(bytes, before.get(path))) paths.push(path);
  for (const path of before.keys()) if (!after.has(path)) paths.push(path);
  return paths;
}

/** What turns one version into the other. */
export const changesBetween = (before: Files, after: Files): Write[] =>
  changedPaths(before, after).map((path) => [path, after.get(path) ?? null]);

export const treeOfFiles = (files: Files): FileTree =>
  treeOf(Array.from(files, ([path, bytes]) => ({ path, size: bytes.length, read: async () => bytes })));
