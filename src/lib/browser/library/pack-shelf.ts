import type { FileTree } from '../../game/files';
import type { Shelf } from '../../library/publish';

/** Collects the files that a pack needs, each once, and names them by their numbers. */
export class PackShelf implements Shelf {
  readonly files: Uint8Array[] = [];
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

  #add(bytes: Uint8Array): string {
    return String(this.files.push(bytes) - 1);
  }
}
