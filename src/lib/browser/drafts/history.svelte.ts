import { withChanges, type Changes, type Files } from '../../workshop/edit/files';

/** The edits of one drag, or of one visit to a field, are made with the same token. */
export type Gesture = symbol;

const MOST_UNDONE = 500;

/** A draft's files, with the versions before and after. */
export class History {
  files: Files;

  #past = $state.raw<Files[]>([]);
  #future = $state.raw<Files[]>([]);
  #gesture: Gesture | undefined;
  readonly #onchange: (before: Files) => void;

  constructor(files: Files, onchange: (before: Files) => void) {
    this.files = $state.raw(files);
    this.#onchange = onchange;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** One step. Within a gesture each edit replaces the one before it, so `edit` is given the files as they began. */
  change(edit: (files: Files) => Changes, gesture?: Gesture): void {
    const isRepeat = gesture !== undefined && gesture === this.#gesture;
    const past = isRepeat ? this.#past.slice(0, -1) : this.#past;
    const before = isRepeat ? this.#past.at(-1)! : this.files;
    const after = withChanges(before, edit(before));
    if (after === this.files) return;
    if (after === before) this.#go(past, after, []);
    else this.#go([...past, before].slice(-MOST_UNDONE), after, [], gesture);
  }

  undo(): void {
    if (this.canUndo) this.#go(this.#past.slice(0, -1), this.#past.at(-1)!, [...this.#future, this.files]);
  }

  redo(): void {
    if (this.canRedo) this.#go([...this.#past, this.files], this.#future.at(-1)!, this.#future.slice(0, -1));
  }

  #go(past: Files[], files: Files, future: Files[], gesture?: Gesture): void {
    const before = this.files;
    [this.#past, this.files, this.#future, this.#gesture] = [past, files, future, gesture];
    this.#onchange(before);
  }
}
