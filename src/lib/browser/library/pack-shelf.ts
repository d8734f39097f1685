import { concatBytes } from '@noble/hashes/utils.js';
import type { FileTree } from '../../game/files';
import type { Shelf } from '../../library/publish';

/** A browser spends about as long on storing or reading a tiny value as one of this size. */
const BUNDLE_BYTES = 48_000;

/**
 * Collects the files that a pack needs, each once, into attachments. Small files share one. A file's name is
 * its attachment's number, its start and its end.
 */
export class PackShelf implements Shelf {
  readonly #bundles: Uint8Array[][] = [];
  /** How full the last bundle is. */
  #filled = Infinity;
  readonly #tree: FileTree;
  readonly #names = new Map<string, string>();

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  async addFile(path: string): Promise<string> {
    if (!this.#names.has(path)) this.#names.set(path, this.#add(await this.#tree.read(path)));
    return this.#names.get(path)!;
  }

  async addJson(value: unknown): Promise<string> {
    return this.#add(new TextEncoder().encode(JSON.stringify(value)));
  }

  attachments(): Uint8Array[] {
    return this.#bundles.map((files) => (files.length === 1 ? files[0] : concatBytes(...files)));
  }

  #add(bytes: Uint8Array): string {
    if (this.#filled + bytes.length > BUNDLE_BYTES) {
      this.#bundles.push([]);
      this.#filled = 0;
    }
    this.#bundles.at(-1)!.push(bytes);
    return [this.#bundles.length - 1, this.#filled, (this.#filled += bytes.length)].join('-');
  }
}
