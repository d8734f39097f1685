import type { Character } from '../../game/character';
import type { Pair } from '../../game/player';
import type { Settings } from '../../game/settings';
import type { Setup } from '../../game/setup';
import { providing, setupOf, type Place } from '../places';
import type { Trial } from './trial';

export interface BundledTrial {
  trial: Trial;
  /** Point-blank at mid-stage, where it does not say otherwise. */
  place: Partial<Place>;
}

const trial = (
  name: string,
  notation: string,
  { confirm = 0, ...place }: Partial<Place & Trial> = {},
): BundledTrial => ({
  trial: { name, notation, confirm },
  place,
});

/**
 * By fighter's id, easiest first. They are no part of a fighter's data, so changing one breaks no link. The last of
 * each list is the best combo that the search finds from point-blank range, where it is set.
 */
export const BUNDLED_TRIALS: ReadonlyMap<string, readonly BundledTrial[]> = new Map(
  Object.entries({
    alpha: [
      trial('A first cancel', '6P > 236P'),
      trial('A first link', '5K, 2P'),
      trial('Confirm the kick', '5K, 6P > 236P', { confirm: 2 }),
      trial('Corner juggle', '5K, 6P > 236P, 623P', { spot: 'right' }),
      trial('Best combo', '8j.P, 5K, 3P > 623P'),
    ],
    bravo: [
      trial('A first link', '6P, 2P'),
      trial('Charge through the kick', '2K > [4]6P'),
      trial('Confirm into the flip kick', '5P, 2P > [2]8K', { confirm: 2 }),
      trial('Jump in to the super', '8j.P, 6P, 2K > 236236P'),
      trial('Best combo', 'j.K, 6P, 5K > [4]6P, [2]8K'),
    ],
    charlie: [
      trial('A first cancel', '5P > 236P'),
      trial('Launch and catch', '3P, 5P > 623P'),
      trial('Confirm the knee', '6K, 5P > 236P', { confirm: 2 }),
      trial('Jump in to the super', '8j.P, 6K, 5P > 236236K'),
      trial('Best combo', '8j.K, 3P > jc 214K, 236P'),
    ],
    ember: [
      trial('Fire bolt', 'D>A', { apart: 200 }),
      trial('Dash attack', '>>JA', { apart: 200 }),
      trial('Catch the eruption', 'DvJ, >>A', { apart: 70 }),
      trial('Corner flames', 'walk DvJ, D^A', { spot: 'right', apart: 90 }),
      trial('Best combo', '8j.A, >>JA'),
    ],
    rime: [
      trial('Freeze and slide', 'D>A, D>J'),
      trial('Confirm the shard', 'D>A, >>A', { confirm: 1, apart: 120 }),
      trial('Freeze and jump in', 'D>A, j.A'),
      trial('Spire and drop kick', 'DvJ, >>JA'),
      trial('Best corner combo', 'DvJ, >>JA, D>J', { spot: 'right' }),
    ],
  }),
);

/** A bundled fighter's trial of middling length, to show what a combo is. */
export const exampleFor = (id: string): BundledTrial | undefined => BUNDLED_TRIALS.get(id)?.[2];

/** Of the room's settings only the buffer carries over, since the others would change the combo. */
export function setupFor(
  { place }: BundledTrial,
  characters: Pair<Character>,
  { buffer }: Settings = {},
): Setup {
  const apart = characters[0].ruleset.touching(...characters);
  return providing(setupOf(characters, { spot: 'centre', apart, ...place }), {
    settings: { buffer, survive: true },
  });
}
