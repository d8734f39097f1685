import type { FileTree } from '../../game/files';
import type { Shelf } from '../../library/publish';

/** Puts files end to end in one blob, each once. A file's name there is where it starts and ends. */
export class ArchiveShelf implements Shelf {
  readonly #tree: FileTree;
  readonly #parts: Uint8Array[] = [];
  readonly #names = new Map<string, string>();
  #length = 0;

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

  toBlob(): Blob {
    return new Blob(this.#parts as BlobPart[]);
  }

  #add(bytes: Uint8Array): string {
    const start = this.#length;
    this.#parts.push(bytes);
    this.#length += bytes.length;
    return `${start}-${this.#length}`;
  }
}
