import { bothPlayers, PLAYERS, type Pair, type Player } from '../game/player';
import { isAttacking, isStunned } from './cell';
import { BY_DUMMY, inputOf, type Track } from './take';
import type { Timeline } from './timeline';

/* For edits that make a take longer. */

/** Whether the take ends with no attack under way and nobody stunned. */
export function isAtRest({ match, end }: Timeline): boolean {
  return PLAYERS.every((player) => {
    const phase = match.phase(end, player);
    return !isAttacking(phase) && !isStunned(phase) && !match.hasProjectile(end, player);
  });
}

/** Has one side's recording stand in for the dummy on the ticks after `length`. */
export function withRecording(
  tracks: Pair<Track>,
  side: Player,
  recording: Track | null,
  length: number,
): Pair<Track> {
  if (!recording || tracks[side].length <= length) return tracks;
  const fill = (word: number, index: number): number =>
    word & BY_DUMMY && index >= length && index < recording.length ? inputOf(recording[index]) : word;
  return bothPlayers((player) => (player === side ? tracks[player].map(fill) : tracks[player]));
}
