import { describeProblem, isError, type Problem } from '../../game/problem';
import type { Catalog } from '../catalog';
import { attempt, type Found } from '../formats';
import { findCharacters, type Scan } from '../scan';
import { reread } from './reread';
import { Snapshot, type StampedTree } from './snapshot';
import { cutShort, owns, publish, type Version } from './version';

export type { StampedTree };

/** Editors leave backups and half-written copies beside a file, under names that no reader looks for. */
const READABLE = /\.(json|dat|txt|js|md|png|webp|bmp|jpe?g|gif|wav|ogg|mp3)$/i;

/** A page may still be fetching the pictures of a version that has been replaced. */
const REPLACED_KEPT = 8;

/** The characters of a folder that is being edited, each in its last good version. */
export class LiveCatalog {
  #snapshot?: Snapshot;
  #scan: Scan<Found> = { characters: [], problems: [] };
  #problems: Problem[] = [];
  /** By the character's path. */
  #versions = new Map<string, Version>();
  #replaced: Version[] = [];
  #held: Version[] = [];

  /** Takes in the folder as it now is. One call has to end before the next begins. */
  async update(tree: StampedTree): Promise<void> {
    const earlier = this.#snapshot;
    const now = new Snapshot(tree, earlier);
    const changed = earlier && now.changedSince(earlier).filter((path) => READABLE.test(path));
    if (changed?.length === 0) return;
    const versions = [...this.#versions.values()];
    const scan = await (changed ? reread(this.#scan, versions, changed, now) : findCharacters(now));
    await this.#settle(scan, now);
    [this.#snapshot, this.#scan] = [now, scan];
  }

  /**
   * Lays the characters over a built catalog. One that the build holds unchanged keeps its atlases; one with a
   * bundled character's id takes its place in the list.
   */
  layOver(built: Catalog): Catalog {
    const listed = new Map(built.characters.map((listing) => [listing.id, listing]));
    for (const { listing } of this.#versions.values()) {
      if (listed.get(listing.id)?.stamp !== listing.stamp)
        listed.set(listing.id, { ...listing, origin: 'served' });
    }
    const known = new Set(built.problems.bundled.map(describeProblem));
    const served = this.#problems.filter((problem) => !known.has(describeProblem(problem)));
    return {
      characters: [...listed.values()],
      revisions: built.revisions,
      problems: { ...built.problems, served },
      live: { errors: this.#problems.filter(isError), held: this.#held.map(({ listing }) => listing.name) },
    };
  }

  /** A file by its path in the site; undefined if it is not this folder's. */
  read(path: string): Promise<Uint8Array> | undefined {
    const versions = [...this.#versions.values(), ...this.#replaced];
    return versions.find(({ files }) => files.has(path))?.files.get(path)!();
  }

  async #settle(scan: Scan<Found>, now: Snapshot): Promise<void> {
    const problems = [...scan.problems];
    const foundAt = new Map(scan.characters.map((found) => [found.path, found]));
    const versions = new Map<string, Version>();
    const held: Version[] = [];

    for (const path of new Set([...this.#versions.keys(), ...foundAt.keys()])) {
      const [last, found] = [this.#versions.get(path), foundAt.get(path)];
      const errorsBefore = problems.length;
      let next = last?.found === found ? last : undefined;
      let isBroken = false;
      await attempt(path, problems, async () => {
        if (next) return;
        isBroken = last !== undefined && (await hasBroken(last, found, now, problems));
        if (found && !isBroken) next = await publish(found, now);
      });
      if (last && !next && (isBroken || problems.length > errorsBefore)) held.push((next = last));
      if (next) versions.set(path, next);
    }

    const replaced = [...this.#versions].flatMap(([path, last]) => (versions.get(path) === last ? [] : last));
    this.#replaced = [...replaced, ...this.#replaced.slice(0, REPLACED_KEPT)];
    [this.#versions, this.#held, this.#problems] = [versions, held, problems];
  }
}

/** Whether a character has been spoilt since a version, and not just changed or removed. Adds to the problems. */
async function hasBroken(
  last: Version,
  found: Found | undefined,
  now: Snapshot,
  problems: Problem[],
): Promise<boolean> {
  const written = now.changedSince(last.snapshot).filter((path) => now.has(path) && last.uses.has(path));
  const failed = problems.filter(isError).map(({ file }) => file);
  const unreported = written.filter((path) => !failed.includes(path));
  const cut = await cutShort(last, unreported, now);
  problems.push(...cut);
  // An LF2 fighter still reads when the file of one of its projectiles does not.
  const isAtFault = (file: string): boolean => (found ? written.includes(file) : owns(last, file));
  return cut.length > 0 || failed.some(isAtFault);
}
