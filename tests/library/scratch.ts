import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { writeFolder, type Files } from './samples';

/** Writes files to a folder that lasts as long as the test. */
export function scratchFolder(files: Files, root?: string) {
  const folder = writeFolder(files, root);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
