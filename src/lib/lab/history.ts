/** Something that undo can put back as it was. */
export interface Subject<Value> {
  read(): Value;
  write(value: Value): void;
  /** The memory that keeping a value holds on to, if that can be much. */
  bytesOf?(value: Value): number;
}

/** Changes that follow each other with the same `key`, such as the letters of a word, make one step. */
export interface Series {
  key: unknown;
  /** Whether that step goes back to before the first change of the series, or only to before the last. */
  undoes: 'all' | 'last';
}

interface Memory {
  bytes: number;
  /** Puts the value back, and returns the memory of the one that it replaced. */
  restore(): Memory;
}

type Step = Memory[];

function remember<Value>(subject: Subject<Value>): Memory {
  const value = subject.read();
  return {
    bytes: subject.bytesOf?.(value) ?? 0,
    restore() {
      const replaced = remember(subject);
      subject.write(value);
      return replaced;
    },
  };
}

const bytesIn = (steps: Step[]): number => steps.flat().reduce((sum, { bytes }) => sum + bytes, 0);

/** Undo and redo. The oldest steps go first once there are too many, or they weigh too much. */
export class History {
  static readonly MOST_STEPS = 500;
  static readonly MOST_BYTES = 128 * 1024 * 1024;

  readonly #past: Step[] = [];
  readonly #future: Step[] = [];
  /** The key of the series that made the last step. */
  #key: unknown;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Makes a step of a change that is about to happen. */
  keep<Value>(subject: Subject<Value>, series?: Series): void {
    if (series && series.key === this.#key) {
      if (series.undoes === 'all') return;
      this.#past.pop();
    }
    this.#key = series?.key;
    this.#future.length = 0;
    this.#past.push([remember(subject)]);
    let bytes = bytesIn(this.#past);
    while (this.#past.length > History.MOST_STEPS || bytes > History.MOST_BYTES) {
      bytes -= bytesIn(this.#past.splice(0, 1));
    }
  }

  /** Has the last step cover another change that is about to happen. */
  keepToo<Value>(subject: Subject<Value>): void {
    this.#past.at(-1)?.push(remember(subject));
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  #move(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (step) to.push(step.toReversed().map((memory) => memory.restore()));
    this.#key = undefined;
  }
}
