import type { Character } from '../../game/character';
import type { Pair } from '../../game/player';
import type { Setup } from '../../game/setup';
import type { Take, Track } from '../../lab/take';

/** A take without its characters, which a message cannot carry and both sides already have. */
export interface PlainTake {
  setup: Omit<Setup, 'characters'>;
  tracks: Pair<Track>;
}

export function toPlain({ setup: { starts, settings, objects, seed }, tracks }: Take): PlainTake {
  // A track may be a view of a much longer buffer, all of which would be sent.
  return { setup: { starts, settings, objects, seed }, tracks: [tracks[0].slice(), tracks[1].slice()] };
}

export const fromPlain = ({ setup, tracks }: PlainTake, characters: Pair<Character>): Take => ({
  setup: { ...setup, characters },
  tracks,
});
