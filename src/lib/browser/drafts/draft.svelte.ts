import type { Character } from '../../game/character';
import { InputError, type Problem } from '../../game/problem';
import { compileCharacter } from '../../library/rulesets';
import { isDataFile } from '../../workshop/edit/draft';
import {
  changedPaths,
  changesBetween,
  type Changes,
  type Files,
  type Write,
} from '../../workshop/edit/files';
import { roster } from '../library';
import type { Art } from '../library/art';
import { draftRecords } from '../library/drafts';
import { hold, onCleared } from '../storage';
import { artOf } from './art';
import { History, type Gesture } from './history.svelte';
import { readInWorker } from './reader';
import { rescue, takeRescued } from './rescue';
import { changesFor, readSaved, readSource, requireDraft, writeDraft, type Saved, type State } from './store';

/** Lets a keystroke or a drag be drawn before the files are read again. */
const READ_DELAY_MS = 40;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One tab at a time. A site without HTTPS has no locks. */
const exclusively = (work: () => Promise<void>) =>
  navigator.locks ? navigator.locks.request('framelab-drafts', work) : work();

/** A character being edited: its files, their history, and the last version of it that could be played. */
export class Draft {
  /** Its id in the roster. */
  readonly id: string;
  /** Empty for a FOITIN character; else the LF2 character's data file. */
  readonly path: string;
  /** The files that it began as, and the character that they make. */
  readonly source: Files;
  readonly original: Character;
  readonly history: History;

  /** The same list for as long as no file comes or goes. */
  paths: readonly string[];
  /** The pictures among `files`. */
  art: Art;
  /** The last version without an error. The roster knows its art. */
  character: Character;
  /** What is wrong with `files`. */
  problems = $state.raw<readonly Problem[]>([]);
  /** Whether `character`, `problems` and the stored draft have caught up with `files`. */
  isSettled = $state(true);

  #saved: Saved;
  #read: Files | undefined;
  #isDue = false;
  #settling = Promise.resolve();

  /** Rejects with `InputError` if there is no such draft. */
  static async open(id: string): Promise<Draft> {
    await roster.ready();
    const record = requireDraft(id);
    const source = await readSource(record);
    const [saved, playable, { found }] = await Promise.all([
      readSaved(record.id, source),
      roster.load(id),
      readInWorker({ files: source, path: record.listing.path }),
    ]);
    const original = found ? await compileCharacter(found.data) : playable;
    if (found) roster.wear(original, artOf(source, original.images));
    const draft = new Draft(id, source, saved, original, playable);
    draft.#wake();
    return draft;
  }

  private constructor(id: string, source: Files, saved: Saved, original: Character, last: Character) {
    this.id = id;
    this.path = saved.record.listing.path;
    this.source = source;
    this.original = original;
    this.history = new History(saved.files, (before) => this.#changed(before));
    this.paths = $state.raw([...saved.files.keys()]);
    this.art = $state.raw(artOf(saved.files, last.images));
    this.character = $state.raw(last);
    this.#saved = saved;
  }

  get files(): Files {
    return this.history.files;
  }

  /** One step of the history. */
  change(edit: (files: Files) => Changes, gesture?: Gesture): void {
    this.history.change(edit, gesture);
  }

  /** Resolves once every edit so far has been read and stored. */
  settled(): Promise<void> {
    return this.#settling;
  }

  /** Takes in other tabs' edits, and holds on to the draft if the site's data is cleared. Gives the way to stop. */
  watch(): () => void {
    const stopWatching = draftRecords.watch((ids) => ids.includes(this.#saved.record.id) && this.#wake());
    const stopHolding = onCleared(() => {
      const { saved, draft, original } = changesFor(this.#saved, this.#state);
      this.#saved = saved;
      hold([original(), draft]);
      return roster.storedChanged();
    });
    return () => [stopWatching, stopHolding].forEach((stop) => stop());
  }

  /** For a tab that may be closing. Gives whether every edit will outlast it. */
  rescue(): boolean {
    const edits = changesBetween(this.#saved.files, this.files);
    if (edits.length === 0) return true;
    this.#wake();
    return rescue(this.#saved.record.id, edits);
  }

  get #state(): State {
    const { id, source, files, path } = this;
    const { data, images, portrait } = this.character;
    return { id, source, files, playable: { data, images, portrait, path } };
  }

  #changed(before: Files): void {
    const { files } = this;
    const changed = changedPaths(before, files);
    if (changed.some((path) => before.has(path) !== files.has(path))) this.paths = [...files.keys()];
    if (!changed.every(isDataFile)) this.art = artOf(files, this.character.images, this.art);
    this.#wake();
  }

  #wake(): void {
    this.#isDue = true;
    if (!this.isSettled) return;
    this.isSettled = false;
    this.#settling = this.#settle().finally(() => (this.isSettled = true));
  }

  /** What a newer edit has overtaken is dropped, so that a drag is not held up by versions that are gone. */
  async #settle(): Promise<void> {
    while (this.#isDue) {
      this.#isDue = false;
      await pause(READ_DELAY_MS);
      try {
        if (!this.#isDue && this.#read !== this.files) await this.#readAgain();
      } finally {
        if (!this.#isDue) await exclusively(() => this.#store());
      }
    }
  }

  async #readAgain(): Promise<void> {
    const { files, path } = this;
    const { found, problems } = await readInWorker({ files, path });
    if (files !== this.files) return;
    this.#read = files;
    this.problems = problems;
    if (!found) return;
    try {
      const character = await compileCharacter({ ...found.data, id: this.id });
      // Compiling and measuring each take a while, and input is heard between the two.
      await pause(0);
      if (String(character.images) !== String(this.art.source.images)) {
        this.art = artOf(this.files, character.images, this.art);
      }
      roster.wear(character, this.art);
      this.character = character;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems = [{ severity: 'error', file: path || '.', message: error.message }, ...problems];
    }
  }

  async #store(): Promise<void> {
    const { record, files: base } = this.#saved;
    const { revision = record.revision } = (await draftRecords.get(record.id)) ?? {};
    if (revision !== record.revision) this.#saved = await readSaved(record.id, this.source);
    this.#merge(base, [...changesBetween(base, this.#saved.files), ...takeRescued(record.id)]);
    if (this.#isDue || changedPaths(this.#saved.files, this.files).length === 0) return;
    this.#saved = await writeDraft(this.#saved, this.#state);
    await roster.storedChanged();
  }

  /** Of a file that both tabs have edited since `base`, this one's version stays, and the other's is an undo away. */
  #merge(base: Files, theirs: Write[]): void {
    if (theirs.length === 0) return;
    const own = changesBetween(base, this.files);
    this.change(() => theirs);
    this.change(() => own);
  }
}
