import { BUTTONS, DIRECTIONS, type Input } from '../game/input';
import type { Pair } from '../game/player';
import type { Setup } from '../game/setup';

/** Set on a word of a track when the dummy chose that input. */
export const BY_DUMMY = 0x1000;

/** One player's side of a take: `track[0]` is the word for tick 1. Never written to once it is in a take. */
export type Track = Uint16Array;

/** A setup and what both players held on every tick. Every state follows from it. */
export interface Take {
  setup: Setup;
  /** Of equal length. */
  tracks: Pair<Track>;
}

/** The same word held for some ticks. */
export type Run = [ticks: number, word: number];

export const inputOf = (word: number): Input => word & (DIRECTIONS | BUTTONS);

/** Whether a person, and not the dummy, held something on any of a track's ticks. */
export const isPlayed = (track: Track): boolean => track.some((word) => word !== 0 && !(word & BY_DUMMY));

export const lengthOf = (take: Take): number => take.tracks[0].length;

export const emptyTake = (setup: Setup): Take => ({ setup, tracks: [new Uint16Array(), new Uint16Array()] });

export const takeUpTo = ({ setup, tracks }: Take, tick: number): Take => ({
  setup,
  tracks: [tracks[0].subarray(0, tick), tracks[1].subarray(0, tick)],
});

export const ticksIn = (runs: readonly Run[]): number => runs.reduce((sum, [ticks]) => sum + ticks, 0);

export function toRuns(words: Iterable<number>): Run[] {
  const runs: Run[] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last?.[1] === word) last[0]++;
    else runs.push([1, word]);
  }
  return runs;
}

/** Runs past `length` are cut, and ticks after the last run hold nothing. */
export function fromRuns(runs: readonly Run[], length: number = ticksIn(runs)): Track {
  const track = new Uint16Array(length);
  let at = 0;
  for (const [ticks, word] of runs) {
    track.fill(word, at, at + ticks);
    at += ticks;
  }
  return track;
}

function sharedWords(a: Track, b: Track, most: number): number {
  // Mostly one is a view of the other, and hours of them need not be compared.
  if (a.buffer === b.buffer && a.byteOffset === b.byteOffset) return most;
  let words = 0;
  while (words < most && a[words] === b[words]) words++;
  return words;
}

/** How many ticks two takes play alike from the start; -1 when even their setups differ. */
export function sharedTicks(a: Take, b: Take): number {
  if (a.setup !== b.setup) return -1;
  const most = Math.min(lengthOf(a), lengthOf(b));
  return sharedWords(a.tracks[1], b.tracks[1], sharedWords(a.tracks[0], b.tracks[0], most));
}
