import type { FileTree } from '../../game/files';
import { isSkipped } from '../tree';

/** A tree that can tell cheaply whether a file has been written to: its stamp is then another. */
export interface StampedTree extends FileTree {
  stamp(path: string): string;
}

interface Held {
  stamp: string;
  size: number;
  bytes?: Promise<Uint8Array>;
}

/** A folder at one moment. What it has read it keeps, whatever becomes of the file, and hands on while unchanged. */
export class Snapshot implements FileTree {
  readonly paths: readonly string[];
  readonly #tree: FileTree;
  readonly #files = new Map<string, Held>();

  constructor(tree: StampedTree, earlier?: Snapshot) {
    this.paths = tree.paths.filter((path) => !isSkipped(path));
    this.#tree = tree;
    for (const path of this.paths) {
      const [stamp, known] = [tree.stamp(path), earlier && earlier.#files.get(path)];
      this.#files.set(path, known?.stamp === stamp ? known : { stamp, size: tree.size(path) });
    }
  }

  has = (path: string): boolean => this.#files.has(path);

  size = (path: string): number => this.#files.get(path)!.size;

  read = (path: string): Promise<Uint8Array> => (this.#files.get(path)!.bytes ??= this.#tree.read(path));

  /** The files that were written, added or removed. */
  changedSince(earlier: Snapshot): string[] {
    const paths = new Set([...earlier.paths, ...this.paths]);
    return [...paths].filter((path) => this.#files.get(path) !== earlier.#files.get(path));
  }
}
