import { openReplayBytes, readingFile } from '$lib/browser/replays/files';
import {
  listReplays,
  openSavedReplay,
  removeReplay,
  renameReplay,
  saveReplay,
  type SavedReplay,
} from '$lib/browser/replays/saved';
import { onRestore } from '$lib/browser/storage';
import { notify, offerUndo, reportingErrors } from '../common/toasts.svelte';
import { downloadReplay } from '../share/downloads';

/** The list of saved replays, and what can be done to one. */
class Replays {
  all = $state.raw<SavedReplay[]>([]);

  constructor() {
    onRestore(() => this.load());
  }

  async load(): Promise<void> {
    this.all = await listReplays();
  }

  add(file: File): Promise<void> {
    return this.#change(async () => {
      const { title } = await saveReplay(await readingFile(file, openReplayBytes));
      notify(`Added “${title}” to your replays.`);
    });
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
