import type { Problem } from '../../game/problem';

const MOST_LISTED = 8;
const MOST_COUNTED = 10_000;
const LONGEST_ITEM = 60;

/** Every kind of warning. Its cases follow it in the message. */
const FAULTS = {
  unknown: 'Unknown or misplaced, so skipped',
  noColon: 'No colon, so skipped',
  twice: 'Written twice, so the last one is used',
  notNumber: 'Not a number, so only its start is read',
  notWhole: 'Not a whole number, so only its start is read',
  clamped: 'Too large for 32 bits, so clamped',
  unnumbered: 'Frames without a number from 0 to 9999 are skipped',
  cutShort: 'The file may be cut short, since it ends inside a frame',
  deadNext: 'next names no frame, so the move ends',
  deadTag: 'These name no frame, so are ignored',
  standardFrames: 'Standard frames that are absent',
  emptyItr: 'An attacking itr has no width or height, so can never connect',
  unreached: 'Nothing in this file leads to these attacking frames',
  images: 'Images that are absent',
  allImages: 'Images that are absent, here or in other files',
  allSounds: 'Sounds that are absent, here or in other files',
  unlisted: 'Objects that are absent, since no data.txt lists them',
  noIndex: 'There is no data.txt, so the objects that this and other files spawn are absent',
  emptyObject: 'Objects whose file is absent or has no frames',
  badEntry: 'An entry needs an id, a type from 0 to 6 and a file',
  noEntries: 'This index lists nothing. It should be plain text, with lines such as',
  idTwice: 'Ids listed twice, so the first is used',
  listedFiles: 'Listed files that are absent',
};

export type Fault = keyof typeof FAULTS;

/** With these, a character does not play as its author meant. */
const AFFECTS_PLAY = new Set<Fault>([
  'noColon',
  'cutShort',
  'unlisted',
  'noIndex',
  'emptyObject',
  'badEntry',
  'noEntries',
]);

type Case = string | number;

const shorten = (text: string): string =>
  text.length > LONGEST_ITEM ? `${text.slice(0, LONGEST_ITEM)}…` : text;

/** One file's warnings. A fault that repeats becomes one warning, at its first line, that lists its cases. */
export class Warnings {
  private readonly faults = new Map<Fault, Map<Case, number | undefined>>();
  private readonly unknowns = new Set<string>();
  private hasSlip = false;

  constructor(readonly file: string) {}

  add(fault: Fault, example: Case, line?: number): void {
    const cases = this.faults.get(fault) ?? new Map();
    this.faults.set(fault, cases);
    if (cases.size < MOST_COUNTED && !cases.has(example)) cases.set(example, line);
  }

  /** Notes an unknown word. `meant` is slow, so it is asked once for each. */
  addUnknown(example: string, line: number, meant: () => string | undefined): void {
    if (this.unknowns.has(example) || this.unknowns.size === MOST_COUNTED) return;
    this.unknowns.add(example);
    const slip = meant();
    this.hasSlip ||= Boolean(slip);
    this.add('unknown', slip ? `${example} (did you mean ${slip}?)` : example, line);
  }

  problems(): Problem[] {
    return [...this.faults].map(([fault, cases]) => {
      const [line] = cases.values();
      const listed = [...cases]
        .slice(0, MOST_LISTED)
        .map(([example, at]) => shorten(String(example)) + (at === line ? '' : ` (line ${at})`));
      const rest = cases.size === MOST_COUNTED ? 'many' : cases.size - listed.length;
      const topic = FAULTS[fault];
      const message = `${topic}: ${listed.join(', ')}${rest ? ` and ${rest} more` : ''}.`;
      const affectsPlay = AFFECTS_PLAY.has(fault) || (fault === 'unknown' && this.hasSlip);
      return {
        severity: 'warning',
        file: this.file,
        line,
        message,
        topic,
        ...(affectsPlay && { affectsPlay }),
      };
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

export function asProblem(error: unknown, file: string): Problem {
  if (!(error instanceof FileError)) throw error;
  return { severity: 'error', file, line: error.line, message: error.message };
}
