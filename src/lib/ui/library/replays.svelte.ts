import { openReplayBytes, readingFile } from '$lib/browser/replays/files';
import {
  listReplays,
  openSavedReplay,
  removeReplay,
  renameReplay,
  saveReplay,
  watchReplays,
  type SavedReplay,
} from '$lib/browser/replays/saved';
import { onCleared } from '$lib/browser/storage';
import { notify, offerUndo, reportingErrors } from '../common/toasts.svelte';
import { downloadReplay } from '../share/downloads';
import { count } from './wording';

/** The list of saved replays, and what can be done to one. */
class Replays {
  all = $state.raw<SavedReplay[]>([]);
  isLoaded = $state(false);
  /** How far the adding of several files has got, in words. */
  adding = $state<string | null>(null);

  constructor() {
    watchReplays(() => this.load());
    onCleared(() => void this.load());
  }

  async load(): Promise<void> {
    this.all = await listReplays();
    this.isLoaded = true;
  }

  /** A file that does not open stops no other. */
  async add(...files: File[]): Promise<void> {
    const added: SavedReplay[] = [];
    for (const [index, file] of files.entries()) {
      if (files.length > 1) this.adding = `Adding ${index + 1} of ${files.length}…`;
      await reportingErrors(async () =>
        added.push(await saveReplay(await readingFile(file, openReplayBytes))),
      );
    }
    await this.load();
    this.adding = null;
    if (added.length === 1) notify(`Added “${added[0].title}” to your replays.`);
    else if (added.length > 1) notify(`Added ${count(added.length, 'replay')}.`);
  }

  rename({ id }: SavedReplay, title: string): Promise<void> {
    return this.#change(() => renameReplay(id, title));
  }

  remove({ id, title }: SavedReplay): Promise<void> {
    return this.#change(async () => {
      const putBack = await removeReplay(id);
      offerUndo(`Deleted “${title}”.`, () => this.#change(putBack));
    });
  }

  async download({ id }: SavedReplay): Promise<void> {
    await reportingErrors(async () => downloadReplay(await openSavedReplay(id), { withArt: true }));
  }

  async #change(work: () => Promise<unknown>): Promise<void> {
    await reportingErrors(work);
    await this.load();
  }
}

export const replays = new Replays();
