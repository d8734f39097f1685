import type { Character } from '../../game/character';
import type { Problem } from '../../game/problem';
import { mediaFinder } from '../../library/publish';
import { readDraft } from '../../workshop/edit/draft';
import { changedPaths, treeOfFiles, withChanges, type Changes, type Files } from '../../workshop/edit/files';
import { roster } from '../library';
import { Art } from '../library/art';
import type { StoredDraft } from '../library/drafts';
import { newRecordId } from '../storage';
import { blobOf, readVersions, requireDraft, writeDraft, type Versions } from './store';

/** The edits of one drag, or of one visit to a field, are made with the same token. */
export type Gesture = symbol;

const MOST_UNDONE = 500;

/** Lets a keystroke or a drag be drawn before the files are read again. */
const READ_DELAY_MS = 40;

/** A character being edited: its files, their history, and the last version of it that could be played. */
export class Draft {
  /** Its id in the roster. */
  readonly id: string;
  /** Empty for a FOITIN character; else the LF2 character's data file. */
  readonly path: string;
  /** The files that it began as, and the character that they make. */
  readonly source: Files;
  readonly original: Character;

  files: Files;
  /** The last version without an error. The roster knows its art. */
  character: Character;
  /** What is wrong with `files`. */
  problems = $state.raw<readonly Problem[]>([]);
  /** Whether `character`, `problems` and the stored draft have caught up with `files`. */
  isSettled = $state(true);

  #past = $state.raw<Files[]>([]);
  #future = $state.raw<Files[]>([]);
  #gesture: Gesture | undefined;
  #stored: StoredDraft;
  #settling = Promise.resolve();
  #dressed: { media: string; files: Files; art: Art } | undefined;

  /** Rejects with `InputError` if there is no such draft. */
  static async open(id: string): Promise<Draft> {
    await roster.ready();
    const stored = requireDraft(id);
    const { path } = stored.listing;
    const [versions, playable] = await Promise.all([readVersions(stored), roster.load(id)]);
    const original = (await readDraft({ files: versions.source, path })).found?.character ?? playable;
    const draft = new Draft(id, stored, versions, original, playable);
    await draft.#read(versions.files);
    if (original !== playable) roster.wear(original, artFrom(original, versions.source));
    return draft;
  }

  private constructor(
    id: string,
    stored: StoredDraft,
    versions: Versions,
    original: Character,
    last: Character,
  ) {
    this.id = id;
    this.path = stored.listing.path;
    this.source = versions.source;
    this.original = original;
    this.files = $state.raw(versions.files);
    this.character = $state.raw(last);
    this.#stored = stored;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /**
   * One step of the history. Within a gesture each edit replaces the one before it, so `edit` is always given the
   * files as they were when the gesture began.
   */
  change(edit: (files: Files) => Changes, gesture?: Gesture): void {
    const isRepeat = gesture !== undefined && gesture === this.#gesture;
    const past = isRepeat ? this.#past.slice(0, -1) : this.#past;
    const before = isRepeat ? this.#past.at(-1)! : this.files;
    const after = withChanges(before, edit(before));
    if (after === this.files) return;
    this.#gesture = after === before ? undefined : gesture;
    this.#past = after === before ? past : [...past, before].slice(-MOST_UNDONE);
    this.#future = [];
    this.#show(after);
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#future = [...this.#future, this.files];
    this.#gesture = undefined;
    this.#show(this.#past.at(-1)!);
    this.#past = this.#past.slice(0, -1);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#past = [...this.#past, this.files];
    this.#show(this.#future.at(-1)!);
    this.#future = this.#future.slice(0, -1);
  }

  /** Resolves once every edit so far has been read and stored. */
  settled(): Promise<void> {
    return this.#settling;
  }

  /** Takes in what another tab has saved, as a step that can be undone. */
  async follow(drafts: readonly StoredDraft[]): Promise<void> {
    const stored = drafts.find(({ id }) => id === this.#stored.id);
    if (!stored || !this.isSettled || stored.revision === this.#stored.revision) return;
    this.#stored = stored;
    const { files } = await readVersions(stored);
    this.#past = [...this.#past, this.files];
    this.#gesture = undefined;
    this.files = files;
    await this.#read(files);
  }

  #show(files: Files): void {
    this.files = files;
    if (!this.isSettled) return;
    this.isSettled = false;
    this.#settling = this.#settle();
  }

  async #settle(): Promise<void> {
    try {
      for (let files; files !== this.files;) {
        await new Promise((resolve) => setTimeout(resolve, READ_DELAY_MS));
        files = this.files;
        await this.#read(files);
        await this.#save(files);
      }
    } finally {
      this.isSettled = true;
    }
  }

  async #read(files: Files): Promise<void> {
    const { found, problems } = await readDraft({ files, path: this.path });
    this.problems = problems;
    if (!found) return;
    const { character } = found;
    character.data.id = this.id;
    roster.wear(character, this.#artFor(character, files));
    this.character = character;
  }

  async #save(files: Files): Promise<void> {
    const { data, images, portrait } = this.character;
    const identity = { ...this.#stored, revision: newRecordId() };
    await writeDraft(
      identity,
      this.id,
      { source: this.source, files },
      { data, images, portrait, path: this.path },
    );
    this.#stored = roster.drafts.find(({ id }) => id === identity.id) ?? identity;
  }

  /** Pictures stay decoded for as long as only numbers change. */
  #artFor(character: Character, files: Files): Art {
    const paths = mediaFinder(treeOfFiles(files))(character);
    const media = paths.join('\n');
    const last = this.#dressed;
    if (last?.media === media && !changedPaths(last.files, files).some((path) => paths.includes(path))) {
      return last.art;
    }
    this.#dressed = { media, files, art: artFrom(character, files) };
    return this.#dressed.art;
  }
}

/** Every file is on hand, so that a move which nothing binds yet can be drawn too. */
const artFrom = ({ images }: Character, files: Files): Art =>
  new Art({
    manifest: { pages: [], loose: Array.from(files.keys(), (path) => [path, path]) },
    images,
    portrait: null,
    fetch: async (path) => blobOf(files.get(path)!),
  });
