import { zipSync, type Zippable } from 'fflate';
import type { Files } from './files';

const ALREADY_PACKED = /\.(png|webp|jpe?g|gif|ogg|mp3)$/i;

/** A zip that unpacks to one folder of this name. */
export function zipOf(files: Files, folder: string): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of files) {
    // Windows would take a backslash in a name for a step to another folder, such as `..`.
    entries[`${folder}/${path.replaceAll('\\', '_')}`] = [
      bytes,
      { level: ALREADY_PACKED.test(path) ? 0 : 6 },
    ];
  }
  return zipSync(entries);
}
