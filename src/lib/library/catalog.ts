import type { CharacterData } from '../game/character';
import type { Problem } from '../game/problem';

/*
 * What the page fetches. Every file but the index is named after its content, so it can be cached for good.
 * A `file` is such a name, or the number of a file in an imported pack.
 */

export const CATALOG_FOLDER = 'catalog';
export const CATALOG_INDEX = 'index.json';
/** Where a server that watches a folder sends each new index, as server-sent events. */
export const CATALOG_EVENTS = 'events';

export const INDEX_PATH = `${CATALOG_FOLDER}/${CATALOG_INDEX}`;
export const EVENTS_PATH = `${CATALOG_FOLDER}/${CATALOG_EVENTS}`;

/** Enough to list a character without loading it. */
export interface Listing {
  id: string;
  name: string;
  ruleset: string;
  color: string;
  hash: string;
  /** Where it was found among its source's files. */
  path: string;
  portrait: string | null;
  /** Holds its `Manifest`. */
  file: string;
}

/** `bundled` ships with the lab; `served` comes from the folder given to `framelab serve`. */
export type Origin = 'bundled' | 'served';

export interface Catalog {
  /** `stamp` changes with any of the character's data, pictures or sounds. */
  characters: (Listing & { origin: Origin; stamp: string })[];
  /** Every revision that a link may name without carrying it: those bundled now, then those released before. */
  revisions: { hash: string; id: string; file: string }[];
  problems: Record<Origin, Problem[]>;
  /** Only from a server that watches a folder: its errors, and the characters that they hold at an earlier version. */
  live?: { errors: Problem[]; held: string[] };
}

/** An image in an atlas page: its place there, how much was trimmed off, and its size before trimming. */
export type PackedPicture = [
  path: string,
  x: number,
  y: number,
  w: number,
  h: number,
  left: number,
  top: number,
  width: number,
  height: number,
];

/** One character, and where its art is. */
export interface Manifest {
  data: CharacterData;
  /** Atlas pages, those needed soonest first. */
  pages: { file: string; pictures: PackedPicture[] }[];
  /** Sounds, and images that are in no atlas. */
  loose: [path: string, file: string][];
  /** The files that it was read from, for the Workshop: one by one, or as a zip. An earlier revision has none. */
  sources?: [path: string, file: string][] | string;
}
