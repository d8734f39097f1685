/** Undo and redo over whole values. The oldest go first once there are too many, or they weigh too much. */
export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  readonly #bytesOf: (value: T) => number;

  static readonly MOST_STEPS = 500;
  static readonly MOST_BYTES = 128 * 1024 * 1024;

  constructor(bytesOf: (value: T) => number) {
    this.#bytesOf = bytesOf;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Keeps the value that a change is about to replace. */
  keep(replaced: T): void {
    this.#future = [];
    this.#past.push(replaced);
    let bytes = this.#past.reduce((sum, value) => sum + this.#bytesOf(value), 0);
    while (this.#past.length > History.MOST_STEPS || bytes > History.MOST_BYTES) {
      bytes -= this.#bytesOf(this.#past.shift()!);
    }
  }

  undo(present: T): T | undefined {
    if (this.canUndo) this.#future.push(present);
    return this.#past.pop();
  }

  redo(present: T): T | undefined {
    if (this.canRedo) this.#past.push(present);
    return this.#future.pop();
  }
}
