import { InputError } from '../../game/problem';
import { folderOf, nameOf } from '../../library/tree';
import type { Files } from '../../workshop/edit/files';
import { planSave, type SavePlan } from '../../workshop/edit/save-plan';
import { blobOf } from './store';

declare global {
  interface Window {
    showDirectoryPicker?(options: { id: string; mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
  }
}

const isNamed = (error: unknown, name: string): boolean =>
  error instanceof DOMException && error.name === name;

/** A folder on the user's disk. */
export class Folder {
  static get isOffered(): boolean {
    return window.showDirectoryPicker !== undefined;
  }

  /** Null if the user thinks better of it. */
  static async pick(): Promise<Folder | null> {
    try {
      return new Folder(await window.showDirectoryPicker!({ id: 'workshop', mode: 'readwrite' }));
    } catch (error) {
      if (isNamed(error, 'AbortError')) return null;
      throw new InputError('The browser did not allow a folder to be picked. Export a zip instead.');
    }
  }

  readonly #root: FileSystemDirectoryHandle;

  private constructor(root: FileSystemDirectoryHandle) {
    this.#root = root;
  }

  get name(): string {
    return this.#root.name;
  }

  plan(files: Files, earlier: readonly Files[]): Promise<SavePlan> {
    return planSave(files, earlier, async (path) => {
      try {
        const handle = await (await this.#folderOf(path, false)).getFileHandle(nameOf(path));
        return new Uint8Array(await (await handle.getFile()).arrayBuffer());
      } catch (error) {
        if (isNamed(error, 'NotFoundError')) return undefined;
        throw new InputError(`${path} cannot be read, so nothing was saved: ${(error as Error).message}`);
      }
    });
  }

  async carryOut({ writes }: SavePlan): Promise<void> {
    for (const [path, content] of writes) {
      await (content ? this.#write(path, content) : this.#remove(path)).catch((error: Error) => {
        throw new InputError(
          `The save stopped at ${path}: ${error.message} The draft still has every edit: save again, or export a zip.`,
        );
      });
    }
  }

  /** The browser writes to a file of its own, which takes the place of the old one only when it is whole. */
  async #write(path: string, content: Uint8Array): Promise<void> {
    const file = await (await this.#folderOf(path, true)).getFileHandle(nameOf(path), { create: true });
    await blobOf(content)
      .stream()
      .pipeTo(await file.createWritable());
  }

  /** A folder that it leaves empty goes too. The browser refuses to remove one that is not. */
  async #remove(path: string): Promise<void> {
    await (await this.#folderOf(path, false)).removeEntry(nameOf(path));
    if (folderOf(path) !== '') await this.#remove(folderOf(path)).catch(() => undefined);
  }

  async #folderOf(path: string, create: boolean): Promise<FileSystemDirectoryHandle> {
    let folder = this.#root;
    for (const name of folderOf(path).split('/').filter(Boolean)) {
      folder = await folder.getDirectoryHandle(name, { create });
    }
    return folder;
  }
}
