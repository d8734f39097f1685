import { upTo } from '$lib/lab/events';
import { withNote, type Note } from '$lib/replay/caption';
import type { Playback } from './playback.svelte';

/** Writing the take's title and notes. */
export class Notes {
  /** The note that is open for writing, as it was. */
  writing = $state.raw<Note | null>(null);
  readonly #playback: Playback;

  constructor(playback: Playback) {
    this.#playback = playback;
  }

  /** Those that the take reaches. */
  get pinned(): Note[] {
    return upTo(this.#playback.caption.notes, this.#playback.length);
  }

  entitle(title: string): void {
    this.#playback.caption = { ...this.#playback.caption, title: title.trim() };
  }

  write(tick: number = this.#playback.tick): void {
    this.#playback.seek(tick);
    this.writing = this.pinned.find((note) => note.tick === tick) ?? { tick, text: '' };
  }

  /** Null leaves the note as it was. */
  finish(text: string | null): void {
    const { writing } = this;
    this.writing = null;
    if (writing && text !== null && text !== writing.text) this.#pin({ ...writing, text });
  }

  remove(note: Note): void {
    this.#pin({ ...note, text: '' });
  }

  #pin(note: Note): void {
    this.#playback.caption = withNote(this.#playback.caption, note);
  }
}
