import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { FileTree } from '../game/files';
import { CATALOG_FOLDER, CATALOG_INDEX, type Catalog } from './catalog';
import type { Found } from './formats';
import { readImageHeader } from './images';
import { digest, sourcesOf, type Shelf } from './publish';

/** The catalog's files by their paths in the site, such as `catalog/index.json`. */
export type SiteFiles = Map<string, () => Promise<Uint8Array>>;

/** A live folder gives the same bytes for a file until it changes, so each is hashed once. */
const names = new WeakMap<Uint8Array, string>();

async function nameFor(bytes: Uint8Array): Promise<string> {
  if (!names.has(bytes)) names.set(bytes, `${await digest(bytes)}.${readImageHeader(bytes)?.type ?? 'bin'}`);
  return names.get(bytes)!;
}

/** Collects the catalog's files, each named after its content. Those from the tree are read again on demand. */
export class SiteShelf implements Shelf {
  readonly files: SiteFiles = new Map();
  readonly #tree: FileTree;
  readonly #names = new Map<string, string>();

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  async nameFiles(paths: readonly string[]): Promise<string[]> {
    const named: string[] = [];
    for (const path of paths) named.push(await this.#nameFile(path));
    return named;
  }

  async #nameFile(path: string): Promise<string> {
    if (!this.#names.has(path)) this.#names.set(path, await nameFor(await this.#tree.read(path)));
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
