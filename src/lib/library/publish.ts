import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { FileTree } from '../game/files';
import { hashOf } from '../game/identity';
import type { Listing, Manifest } from './catalog';
import type { Found } from './formats';

const DIGEST_BYTES = 10;

export async function digest(content: Uint8Array | string): Promise<string> {
  const bytes = typeof content === 'string' ? utf8ToBytes(content) : content;
  const hash = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>);
  return bytesToHex(new Uint8Array(hash, 0, DIGEST_BYTES));
}

function collectStrings(value: unknown, into: Set<string>): Set<string> {
  if (typeof value === 'string') into.add(value);
  else if (typeof value === 'object' && value !== null) {
    for (const part of Object.values(value)) collectStrings(part, into);
  }
  return into;
}

/** Where published files go. Each method gives the name by which a manifest or a listing finds the file again. */
export interface Shelf {
  addFile(path: string): Promise<string>;
  addJson(value: unknown): Promise<string>;
}

export type PublishedArt = Omit<Manifest, 'data'> & Pick<Listing, 'portrait'>;

/** Makes a function that names a character's images and sounds: whatever its art mentions and the tree holds. */
export function mediaFinder(
  tree: FileTree,
): (found: Pick<Found, 'data' | 'images' | 'portrait'>) => string[] {
  const paths = new Set(tree.paths);
  return ({ data, images, portrait }) => {
    const named = collectStrings([portrait, images, data.art], new Set());
    return [...named].filter((path) => paths.has(path));
  };
}

export function listingOf(
  { data, path }: Pick<Found, 'data' | 'path'>,
  portrait: string | null,
  file: string,
): Listing {
  const { id, name, ruleset, color } = data;
  return { id, name, ruleset, color, hash: hashOf(data), path, portrait, file };
}

/** Every file that a copy of the character needs. */
export const sourcesOf = ({ sources }: Found, media: string[]): string[] => [
  ...new Set([...sources, ...media]),
];

/** Shelves images and sounds as they are, with no atlas. */
export async function looseArt(
  portrait: string | null,
  media: string[],
  shelf: Shelf,
): Promise<PublishedArt> {
  const loose: Manifest['loose'] = [];
  for (const path of media) loose.push([path, await shelf.addFile(path)]);
  return { pages: [], loose, portrait: loose.find(([path]) => path === portrait)?.[1] ?? null };
}

export async function publishLoose(found: Found, media: string[], shelf: Shelf): Promise<Listing> {
  const { portrait, ...art } = await looseArt(found.portrait, media, shelf);
  const sources: Manifest['loose'] = [];
  for (const path of sourcesOf(found, media)) sources.push([path, await shelf.addFile(path)]);
  return listingOf(found, portrait, await shelf.addJson({ data: found.data, ...art, sources }));
}
