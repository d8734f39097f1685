import type { Problem } from '../../game/problem';

const MOST_LISTED = 8;
const LONGEST_ITEM = 60;

const shorten = (text: string): string =>
  text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM)}…` : text;

/** `a, b, c`, or the first few and how many more. */
export function listOf(items: Iterable<string | number>): string {
  const all = [...items];
  const listed = all.slice(0, MOST_LISTED).map((item) => shorten(String(item)));
  return listed.join(', ') + (all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : '');
}

/** One file's warnings. A fault that repeats becomes one warning, at its first line, that lists its cases. */
export class Warnings {
  private readonly faults = new Map<
    string,
    { line?: number; cases: Map<string | number, number | undefined> }
  >();

  constructor(readonly file: string) {}

  add(fault: string, example: string | number, line?: number): void {
    const found = this.faults.get(fault) ?? { line, cases: new Map() };
    this.faults.set(fault, found);
    if (!found.cases.has(example)) found.cases.set(example, line);
  }

  problems(): Problem[] {
    return [...this.faults].map(([fault, { line, cases }]) => {
      const examples = [...cases].map(([example, at]) => (at === line ? example : `${example} (line ${at})`));
      return { severity: 'warning', file: this.file, line, message: `${fault}: ${listOf(examples)}.` };
    });
  }
}

/** Stops one file from loading. */
export class FileError extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}
