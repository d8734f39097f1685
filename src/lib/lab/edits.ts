import { NEUTRAL, opposites, type Input } from '../game/input';
import { bothPlayers, type Pair, type Player } from '../game/player';
import type { Span } from './meter';
import { BY_DUMMY, inputOf, type Track } from './take';

/**
 * A change to one player's inputs, as a new track. It may reach past the end, and `blank` is then the word for the
 * ticks that it skips. Whatever it writes is the player's own, no longer the dummy's.
 */
export type Edit = ((track: Track, blank: number) => Track) & { splice?: Splice };

/** That many ticks are put in before tick `at`. A negative number of them are taken out, from `at` on. */
export interface Splice {
  at: number;
  ticks: number;
}

/** Where a tick is after a splice. One that was taken out gives the tick before the cut. */
export const tickAfter = ({ at, ticks }: Splice, tick: number): number =>
  tick < at ? tick : Math.max(at - 1, tick + ticks);

export const ticksOf = ({ from, to }: Span): number => to - from + 1;

export const spanBetween = (a: number, b: number): Span => ({ from: Math.min(a, b), to: Math.max(a, b) });

export const isWithin = ({ from, to }: Span, tick: number): boolean => tick >= from && tick <= to;

/** It stops at tick 1. */
export function shifted({ from, to }: Span, ticks: number): Span {
  const by = Math.max(ticks, 1 - from);
  return { from: from + by, to: to + by };
}

function resized(track: Track, length: number, blank: number): Track {
  const copy = new Uint16Array(length).fill(blank, track.length);
  copy.set(track.subarray(0, length));
  return copy;
}

const rewrite =
  ({ from, to }: Span, change: (word: number, offset: number) => number): Edit =>
  (track, blank) => {
    const copy = resized(track, Math.max(track.length, to), blank);
    for (let tick = from; tick <= to; tick++) copy[tick - 1] = change(copy[tick - 1], tick - from);
    return copy;
  };

/** Taking something away never makes a take longer. */
const withinTrack =
  ({ from, to }: Span, change: (word: number) => number): Edit =>
  (track, blank) =>
    rewrite({ from, to: Math.min(to, track.length) }, change)(track, blank);

const inTurn =
  (...edits: Edit[]): Edit =>
  (track, blank) =>
    edits.reduce((result, edit) => edit(result, blank), track);

const splicing = (splice: Splice, edit: Edit): Edit => Object.assign(edit, { splice });

/** A direction replaces its opposite, as no stick can hold both. */
export const paint = (key: Input, span: Span): Edit =>
  rewrite(span, (word) => (inputOf(word) & ~opposites(key)) | key);

export const erase = (keys: Input, span: Span): Edit => withinTrack(span, (word) => inputOf(word) & ~keys);

export const clear = (span: Span): Edit => withinTrack(span, () => NEUTRAL);

/** Leaves the ticks for the dummy to decide. */
export const handBack = (span: Span): Edit => withinTrack(span, () => BY_DUMMY);

/** Moves a press, or changes its length. */
export const redraw = (key: Input, press: Span, to: Span): Edit => inTurn(erase(key, press), paint(key, to));

export const overwrite = (from: number, inputs: ArrayLike<Input>): Edit =>
  rewrite({ from, to: from + inputs.length - 1 }, (_, offset) => inputs[offset]);

export const inputsIn = (track: Track, span: Span): Track =>
  resized(track.subarray(span.from - 1), ticksOf(span), NEUTRAL).map(inputOf);

/** Moves all that is held on some ticks so that it begins on another, over what was there. */
export const move =
  (span: Span, from: number): Edit =>
  (track, blank) =>
    inTurn(clear(span), overwrite(from, inputsIn(track, span)))(track, blank);

/** Opens a gap with nothing held. It is the dummy's if the tick that it pushes aside was. */
export const insertTicks = ({ from, to }: Span): Edit =>
  splicing({ at: from, ticks: to - from + 1 }, (track, blank) => {
    const rest = track.subarray(from - 1);
    const longer = resized(track, to + rest.length, blank);
    longer.fill((rest[0] ?? blank) & BY_DUMMY, from - 1, to).set(rest, to);
    return longer;
  });

/** What follows closes the gap. */
export const deleteTicks = ({ from, to }: Span): Edit =>
  splicing({ at: from, ticks: from - to - 1 }, (track) => {
    const [before, after] = [track.subarray(0, from - 1), track.subarray(to)];
    const shorter = resized(before, before.length + after.length, NEUTRAL);
    shorter.set(after, before.length);
    return shorter;
  });

export function insertInputs(from: number, inputs: ArrayLike<Input>): Edit {
  const insert = insertTicks({ from, to: from + inputs.length - 1 });
  return splicing(insert.splice!, inTurn(insert, overwrite(from, inputs)));
}

/** Edits some players' tracks, and fills out whichever is left the shorter. */
export function edited(
  tracks: Pair<Track>,
  players: readonly Player[],
  edit: Edit,
  blanks: Pair<number>,
): Pair<Track> {
  const changed = bothPlayers((player) =>
    players.includes(player) ? edit(tracks[player], blanks[player]) : tracks[player],
  );
  const length = Math.max(changed[0].length, changed[1].length);
  return bothPlayers((player) =>
    changed[player].length === length ? changed[player] : resized(changed[player], length, blanks[player]),
  );
}

/** All the ticks around this one on which the key stays down; null if it is up. */
export function pressAt(track: Track, key: Input, tick: number): Span | null {
  const isDown = (at: number): boolean => (track[at - 1] & key) !== 0;
  if (!isDown(tick)) return null;
  let [from, to] = [tick, tick];
  while (isDown(from - 1)) from--;
  while (isDown(to + 1)) to++;
  return { from, to };
}
