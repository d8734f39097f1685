import { NEUTRAL } from '../../game/input';
import { LONGEST_WAIT } from '../../lab/advantage';
import { isSameEntry } from '../../lab/entry';
import type { Bout, Cursor } from './bout';
import type { Attack } from './step';

/** What a combo comes to. */
export interface Tally {
  hits: number;
  damage: number;
}

/** Plays attacks on a cursor. False if the combo drops, or one of them does not begin on its press. */
export function enter(bout: Bout, cursor: Cursor, attacks: readonly Attack[]): boolean {
  return attacks.every(
    ({ words, action }) =>
      bout.play(cursor, words) && isSameEntry(bout.match.started(cursor.state, bout.player), action),
  );
}

/** Whether attacks, played on from a cursor that is left as it is, come to as much as a combo is said to. */
export function achieves(
  bout: Bout,
  from: Cursor,
  attacks: readonly Attack[],
  { hits, damage }: Tally,
): boolean {
  const cursor = bout.fork(from);
  if (!enter(bout, cursor, attacks)) return false;
  const isDone = (): boolean => cursor.hits >= hits && cursor.damage >= damage;
  for (let waited = 0; waited < LONGEST_WAIT && !isDone(); waited++) {
    if (bout.isSpent(cursor) || !bout.advance(cursor, NEUTRAL)) return false;
  }
  return isDone();
}
