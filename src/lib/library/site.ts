import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { FileTree } from '../game/files';
import { describeProblem } from '../game/problem';
import { CATALOG_FOLDER, CATALOG_INDEX, type Catalog } from './catalog';
import type { Found } from './formats';
import { readImageHeader } from './images';
import { digest, mediaFinder, publishLoose, sourcesOf, type Shelf } from './publish';
import { findCharacters, type Scan } from './scan';

/** The catalog's files by their paths in the site, such as `catalog/index.json`. */
export type SiteFiles = Map<string, () => Promise<Uint8Array>>;

/** Collects the catalog's files, each named after its content. Those from the tree are read again on demand. */
export class SiteShelf implements Shelf {
  readonly files: SiteFiles = new Map();
  readonly #tree: FileTree;
  readonly #names = new Map<string, string>();

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  async nameFiles(paths: readonly string[]): Promise<string[]> {
    const names: string[] = [];
    for (const path of paths) names.push(await this.#nameFile(path));
    return names;
  }

  async #nameFile(path: string): Promise<string> {
    if (!this.#names.has(path)) {
      const bytes = await this.#tree.read(path);
      this.#names.set(path, `${await digest(bytes)}.${readImageHeader(bytes)?.type ?? 'bin'}`);
    }
    return this.#names.get(path)!;
  }

  async addFile(path: string): Promise<string> {
    return this.#add(await this.#nameFile(path), () => this.#tree.read(path));
  }

  async addBytes(bytes: Uint8Array, extension: string): Promise<string> {
    return this.#add(`${await digest(bytes)}.${extension}`, async () => bytes);
  }

  addJson(value: unknown): Promise<string> {
    return this.addBytes(utf8ToBytes(JSON.stringify(value)), 'json');
  }

  addIndex(catalog: Catalog): void {
    this.#add(CATALOG_INDEX, async () => utf8ToBytes(JSON.stringify(catalog)));
  }

  async stamp(found: Found, media: string[]): Promise<string> {
    return digest(JSON.stringify([found.data, await this.nameFiles(sourcesOf(found, media))]));
  }

  #add(name: string, read: () => Promise<Uint8Array>): string {
    this.files.set(`${CATALOG_FOLDER}/${name}`, read);
    return name;
  }
}

/**
 * Lays a folder's characters over a built catalog. One that the build holds unchanged keeps its atlases; one with
 * a bundled character's id takes its place in the list. A server answers from `files` first, then from the build.
 */
export async function layOver(built: Catalog, tree: FileTree): Promise<Scan<Found> & { files: SiteFiles }> {
  const { characters, problems } = await findCharacters(tree);
  const shelf = new SiteShelf(tree);
  const mediaOf = mediaFinder(tree);
  const listed = new Map(built.characters.map((listing) => [listing.id, listing]));
  for (const found of characters) {
    const media = mediaOf(found);
    const stamp = await shelf.stamp(found, media);
    if (listed.get(found.data.id)?.stamp === stamp) continue;
    listed.set(found.data.id, { ...(await publishLoose(found, media, shelf)), origin: 'served', stamp });
  }
  const known = new Set(built.problems.bundled.map(describeProblem));
  shelf.addIndex({
    characters: [...listed.values()],
    revisions: built.revisions,
    problems: {
      ...built.problems,
      served: problems.filter((problem) => !known.has(describeProblem(problem))),
    },
  });
  return { characters, problems, files: shelf.files };
}
