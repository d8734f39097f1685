import type { Problem } from '../../game/problem';
import type { Listing } from '../catalog';
import type { Found } from '../formats';
import { mediaFinder, publishLoose, sourcesOf } from '../publish';
import { SiteShelf, type SiteFiles } from '../site';
import type { Snapshot } from './snapshot';
import { isWholeImage, isWholeLf2Object } from './whole';

/** A character as it once read well, with every file that it takes to play it. */
export interface Version {
  found: Found;
  snapshot: Snapshot;
  listing: Listing & { stamp: string };
  files: SiteFiles;
  /** The paths that it was made from. */
  uses: ReadonlySet<string>;
}

export async function publish(found: Found, snapshot: Snapshot): Promise<Version> {
  const shelf = new SiteShelf(snapshot);
  const media = mediaFinder(snapshot)(found);
  const listing = { ...(await publishLoose(found, media, shelf)), stamp: await shelf.stamp(found, media) };
  return { found, snapshot, listing, files: shelf.files, uses: new Set(sourcesOf(found, media)) };
}

/** A FOITIN character has a folder to itself. An LF2 character has only the files that it uses, and shares them. */
export function owns({ found: { format, path }, uses }: Version, file: string): boolean {
  if (format === 'lf2') return uses.has(file);
  return path === '' || `${file}/`.startsWith(`${path}/`);
}

const CUT_SHORT = 'the file is empty or cut short; save it again';

const isNotEmpty = (bytes: Uint8Array): boolean => bytes.length > 0;

/** Of some files, those that were whole in a version and no longer are. */
export async function cutShort(version: Version, paths: string[], now: Snapshot): Promise<Problem[]> {
  const { found, snapshot } = version;
  const problems: Problem[] = [];
  for (const file of paths) {
    const isImage = found.portrait === file || found.images.includes(file);
    if (!isImage && !(found.format === 'lf2' && found.sources.includes(file))) continue;
    const [before, after] = [await snapshot.read(file), await now.read(file)];
    const tests = isImage ? [isWholeImage] : [isNotEmpty, isWholeLf2Object];
    if (tests.some((isWhole) => !isWhole(after) && isWhole(before)))
      problems.push({ severity: 'error', file, message: CUT_SHORT });
  }
  return problems;
}
