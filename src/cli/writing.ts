import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../lib/game/problem';
import { folderOf } from '../lib/library/tree';
import type { Files, Write } from '../lib/workshop/edit/files';
import { inSafeOrder } from '../lib/workshop/edit/save-plan';

const REASONS = new Map([
  ['EACCES', 'permission is denied'],
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['EEXIST', 'something else is in its place'],
  ['ENOTDIR', 'a part of the path is not a folder'],
  ['ENAMETOOLONG', 'its name is too long'],
]);

/** Writes new files, and takes them back if any of them fails. */
class Writer {
  readonly #folder: string;
  readonly #made: string[] = [];

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** A link in a downloaded character may lead anywhere on the disk, or to its own base frames. */
  attempt(path: string, work: (full: string) => void): void {
    const full = join(this.#folder, path);
    try {
      for (let part = path; part !== ''; part = folderOf(part)) {
        if (lstatSync(join(this.#folder, part), { throwIfNoEntry: false })?.isSymbolicLink()) {
          throw new Error(`${part} is a link, and nothing is written through one`);
        }
      }
      work(full);
    } catch (error) {
      for (const each of this.#made) rmSync(each, { recursive: true, force: true });
      const { code = '', message } = error as NodeJS.ErrnoException;
      throw new InputError(`${full}: it cannot be written, as ${REASONS.get(code) ?? message}`);
    }
  }

  create(full: string, content: Uint8Array, mode?: number): void {
    const newFolder = mkdirSync(dirname(full), { recursive: true });
    if (newFolder) this.#made.push(newFolder);
    if (!existsSync(full)) this.#made.push(full);
    writeFileSync(full, content, { flag: 'wx', mode });
  }

  /** From here on, a failure leaves what has been written. */
  keep(): void {
    this.#made.length = 0;
  }
}

/** The first of the files whose place in the folder is taken by something else. */
export function firstClash(folder: string, files: Files): string | undefined {
  return [...files.keys()].find((path) => {
    try {
      return !readFileSync(join(folder, path)).equals(files.get(path)!);
    } catch {
      return existsSync(join(folder, path));
    }
  });
}

/** Writes the files that are not there yet. It never overwrites, and a failure takes back what it had written. */
export function addFiles(folder: string, files: Files): void {
  const writer = new Writer(folder);
  // The manifest comes last, so that a server watching the folder never finds half a character.
  const isManifest = (path: string): number => Number(path.toLowerCase() === 'manifest.json');
  for (const path of [...files.keys()].sort((a, b) => isManifest(a) - isManifest(b))) {
    if (!existsSync(join(folder, path)))
      writer.attempt(path, (full) => writer.create(full, files.get(path)!));
  }
}

/** Every new file is written beside its place before any old one is touched, so a full disk changes nothing. */
export function applyChanges(folder: string, changes: readonly Write[]): void {
  const writer = new Writer(folder);
  const writes = inSafeOrder(changes);
  const waiting = (full: string, index: number) => join(dirname(full), `.framelab-${process.pid}-${index}`);
  for (const [index, [path, content]] of writes.entries()) {
    writer.attempt(path, (full) => {
      const old = statSync(full, { throwIfNoEntry: false });
      if (old?.isDirectory()) throw new Error(REASONS.get('EEXIST'));
      if (content) writer.create(waiting(full, index), content, old?.mode);
    });
  }
  writer.keep();
  for (const [index, [path, content]] of writes.entries()) {
    writer.attempt(path, (full) => (content ? renameSync(waiting(full, index), full) : rmSync(full)));
  }
}
