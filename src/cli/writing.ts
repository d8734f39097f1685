import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../lib/game/problem';
import type { Changes, Files } from '../lib/workshop/edit/files';

const REASONS = new Map([
  ['EACCES', 'permission is denied'],
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['EEXIST', 'something else is in its place'],
  ['ENOTDIR', 'a part of the path is not a folder'],
]);

function refusal(path: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`${path}: it cannot be written, as ${REASONS.get(code) ?? message}`);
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
  const made: string[] = [];
  // The manifest comes last, so that a server watching the folder never finds half a character.
  const isManifest = (path: string): number => Number(path === 'manifest.json');
  for (const path of [...files.keys()].sort((a, b) => isManifest(a) - isManifest(b))) {
    const full = join(folder, path);
    if (existsSync(full)) continue;
    try {
      const newFolder = mkdirSync(dirname(full), { recursive: true });
      if (newFolder) made.push(newFolder);
      writeFileSync(full, files.get(path)!, { flag: 'wx' });
      made.push(full);
    } catch (error) {
      for (const each of made) rmSync(each, { recursive: true, force: true });
      throw refusal(full, error);
    }
  }
}

/** Each file is replaced whole or not at all, and nothing is removed until all are written. */
export function applyChanges(folder: string, changes: Changes): void {
  const removed: string[] = [];
  for (const [path, content] of changes) {
    const full = join(folder, path);
    if (content === null) {
      removed.push(full);
      continue;
    }
    try {
      mkdirSync(dirname(full), { recursive: true });
      const target = existsSync(full) ? realpathSync(full) : full;
      const temporary = join(dirname(target), `.framelab-${process.pid}`);
      writeFileSync(temporary, content);
      renameSync(temporary, target);
    } catch (error) {
      throw refusal(full, error);
    }
  }
  for (const full of removed) rmSync(full);
}
