import { packKey } from '../../game/key';
import { remembered } from '../remembered';
import type { Bout, Cursor } from './bout';
import { achieves, enter, type Tally } from './replay';
import type { Attack } from './step';

/** A window is measured up to this many ticks. */
const WIDEST = 60;

/** A window has to keep this many attacks working, so that the time to measure a combo grows only with its length. */
const HORIZON = 8;

const MOST_REMEMBERED = 10_000;

/** What a window of one tick adds to a combo's difficulty. */
const HARDEST = 10;

export const difficultyOfWindow = (ticks: number): number =>
  ticks === Infinity ? 0 : HARDEST / Math.min(ticks, WIDEST);

export const difficultyOf = (windows: readonly number[]): number =>
  windows.reduce((sum, ticks) => sum + difficultyOfWindow(ticks), 0);

/** The attack entered some ticks later, or sooner; null if there is not that much waiting to leave out. */
export function shifted(attack: Attack, ticks: number): Attack | null {
  const { words, entered, rest } = attack;
  const start = words.length - entered;
  if (ticks >= 0) return { ...attack, words: words.toSpliced(start, 0, ...Array(ticks).fill(rest)) };
  const isWaiting = start + ticks >= 0 && words.slice(start + ticks, start).every((word) => word === rest);
  return isWaiting ? { ...attack, words: words.toSpliced(start + ticks, -ticks) } : null;
}

/** On how many ticks in a row the first attack can begin, with the others in the same rhythm or on the same ticks. */
function windowOf(bout: Bout, from: Cursor, [attack, ...later]: readonly Attack[], tally: Tally): number {
  function works(ticks: number): boolean {
    const moved = shifted(attack, ticks);
    if (!moved) return false;
    if (achieves(bout, from, [moved, ...later], tally)) return true;
    const unmoved = later.length > 0 && shifted(later[0], -ticks);
    return Boolean(unmoved && achieves(bout, from, [moved, unmoved, ...later.slice(1)], tally));
  }

  let window = 1;
  for (const way of [-1, 1]) for (let ticks = way; window < WIDEST && works(ticks); ticks += way) window++;
  return window;
}

/** The combos on a list have long stretches in common, so each search remembers the windows that it has measured. */
const measuredIn = remembered<Bout, Map<string, number>>(() => new Map());

function knownWindowOf(bout: Bout, from: Cursor, attacks: readonly Attack[], tally: Tally): number {
  const measured = measuredIn(bout);
  const inputs = attacks.map(({ words, entered, rest }) => packKey([entered, rest, ...words]));
  const counts = packKey([
    bout.reserve(from),
    Math.sign(from.hits),
    tally.hits - from.hits,
    tally.damage - from.damage,
  ]);
  const key = [bout.key(from), counts, ...inputs].join('');
  if (measured.size === MOST_REMEMBERED) measured.clear();
  if (!measured.has(key)) measured.set(key, windowOf(bout, from, attacks, tally));
  return measured.get(key)!;
}

function tallyAfter(bout: Bout, from: Cursor, attacks: readonly Attack[]): Tally {
  const cursor = bout.fork(from);
  enter(bout, cursor, attacks);
  return cursor;
}

/** Measures a combo's windows by playing it early and late. Null as soon as one is under `least`. */
export function windowsOf(
  bout: Bout,
  attacks: readonly Attack[],
  tally: Tally,
  least: number,
): number[] | null {
  const cursor = bout.start();
  const windows = [];
  // The opponent waits for an opener, so it has no window.
  const first = bout.isOpening ? 1 : 0;
  for (const [index, attack] of attacks.entries()) {
    const ahead = attacks.slice(index, index + HORIZON);
    const goal = index + HORIZON < attacks.length ? tallyAfter(bout, cursor, ahead) : tally;
    if (index >= first) windows.push(knownWindowOf(bout, cursor, ahead, goal));
    if (windows.length > 0 && windows.at(-1)! < least) return null;
    enter(bout, cursor, [attack]);
  }
  return windows;
}
