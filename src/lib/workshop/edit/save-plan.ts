import { fold } from '../../foitin/files/listing';
import { isSame, type Files, type Write } from './files';

/** What saving to a folder would do. */
export interface SavePlan {
  /** In the order to do them. */
  writes: Write[];
  /** Those of the writes that would replace something which the draft never held. */
  foreign: string[];
}

/**
 * Nothing is removed until all is written, so that a save that stops halfway loses nothing. The exception is a file
 * whose name only changes its letter case: on Windows and macOS the two names are one file.
 */
export function inSafeOrder(writes: readonly Write[]): Write[] {
  const written = new Set(writes.flatMap(([path, content]) => (content ? fold(path) : [])));
  const rank = ([path, content]: Write): number => (content ? 1 : written.has(fold(path)) ? 0 : 2);
  return writes.toSorted((a, b) => rank(a) - rank(b));
}

/**
 * Only files that differ are written. `earlier` are the draft's past versions, which may be replaced without
 * asking; a file is removed only if it is one of those.
 */
export async function planSave(
  files: Files,
  earlier: readonly Files[],
  readExisting: (path: string) => Promise<Uint8Array | undefined>,
): Promise<SavePlan> {
  const isOurs = (path: string, bytes: Uint8Array) =>
    earlier.some((version) => isSame(bytes, version.get(path)));
  const writes: Write[] = [];
  const foreign: string[] = [];
  const removed = new Map<string, Uint8Array>();
  for (const path of new Set(earlier.flatMap((version) => [...version.keys()]))) {
    const existing = !files.has(path) && (await readExisting(path));
    if (!existing || !isOurs(path, existing)) continue;
    writes.push([path, null]);
    removed.set(fold(path), existing);
  }
  for (const [path, wanted] of files) {
    const found = await readExisting(path);
    // An empty file is what a failed save leaves.
    const existing = found?.length && !isSame(found, removed.get(fold(path))) ? found : undefined;
    if (isSame(wanted, existing) || (found?.length === 0 && wanted.length === 0)) continue;
    writes.push([path, wanted]);
    if (existing && !isOurs(path, existing)) foreign.push(path);
  }
  return { writes: inSafeOrder(writes), foreign };
}
