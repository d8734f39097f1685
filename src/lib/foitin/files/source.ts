import { locateJsonc, readJsonc } from '../../game/jsonc';
import type { Problem } from '../../game/problem';

/** Where a value is in a file: `['hitboxes', '6-8', 0]`. */
export type FieldPath = readonly (string | number)[];

/** Of each severity, in one file. */
export const MOST_PROBLEMS = 20;

/** Finding a line takes a pass over the text, so a file this long is told of fewer. */
const LONG_FILE = { letters: 1e6, problems: 2 };

const LONGEST_KEY = 60;

/** How a message names a field. */
export function nameOf(path: FieldPath): string {
  const parts = path.map((whole) => {
    const part =
      typeof whole === 'string' && whole.length > LONGEST_KEY ? `${whole.slice(0, LONGEST_KEY)}…` : whole;
    return typeof part === 'string' && /^[a-z_]\w*$/i.test(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
  });
  return parts.join('').replace(/^\./, '');
}

/** A JSON file of a character's. It can find where each value stands, so that every message can say so. */
export class Source {
  readonly file: string;
  /** Undefined if the text is not JSON. A field set to null counts as absent. */
  readonly value: unknown;
  readonly #text: string;
  readonly #problems: Problem[];
  readonly #reported = { error: 0, warning: 0 };

  constructor(file: string, text: string, problems: Problem[]) {
    this.file = file;
    this.#text = text;
    this.#problems = problems;
    const read = readJsonc(text);
    if ('message' in read) {
      problems.push({ severity: 'error', file, ...read });
      return;
    }
    this.value = read.value;
    for (const path of read.repeated)
      this.warnOfMisreading(path, 'is given twice, and the last one counts; keep one');
  }

  /** A message may be made from the value as it was written, which is undefined if it is absent. */
  error(path: FieldPath, message: string | ((written?: string) => string)): void {
    this.#report({ severity: 'error' }, path, message);
  }

  warn(path: FieldPath, message: string, topic?: string): void {
    this.#report({ severity: 'warning', ...(topic && { topic }) }, path, message);
  }

  /** For what the author wrote and the game will not play. */
  warnOfMisreading(path: FieldPath, message: string): void {
    this.#report({ severity: 'warning', affectsPlay: true }, path, message);
  }

  #report(
    kind: Pick<Problem, 'severity' | 'topic' | 'affectsPlay'>,
    path: FieldPath,
    message: string | ((written?: string) => string),
  ): void {
    const most = this.#text.length > LONG_FILE.letters ? LONG_FILE.problems : MOST_PROBLEMS;
    if (++this.#reported[kind.severity] > most) return;
    const { line, written } = locateJsonc(this.#text, path);
    const text = typeof message === 'string' ? message : message(written);
    this.#problems.push({
      ...kind,
      file: this.file,
      line,
      message: path.length > 0 ? `${nameOf(path)}: ${text}` : text,
    });
  }
}
