import type { Character } from '$lib/game/character';
import { keysOf } from '$lib/game/input';
import type { Settings } from '$lib/game/settings';
import type { Setup } from '$lib/game/setup';
import { ordersFor } from '$lib/lab/dummy/orders';
import { IDLE_DUMMY, type DummySettings } from '$lib/lab/dummy/settings';
import { setupOf, type Place } from '$lib/lab/places';
import { playScript } from '$lib/lab/script';
import type { Slot } from '$lib/lab/slot';
import { fromRuns } from '$lib/lab/take';

/** Runs as a scenario writes them: `[[2, 'down'], [1, 'right P']]`. */
export type Script = [ticks: number, keys: string][];

export const held = (character: Character, keys: string) =>
  keysOf(character.buttons)
    .filter(({ name }) => keys.split(' ').includes(name))
    .reduce((input, { bit }) => input | bit, 0);

export const trackOf = (character: Character, script: Script, ticks?: number) =>
  fromRuns(
    script.map(([length, keys]) => [length, held(character, keys)]),
    ticks,
  );

/** Two fighters at point-blank range, unless the place says otherwise. */
export function roomOf(
  first: Character,
  second = first,
  place: Partial<Place> = {},
  settings: Settings = {},
): Setup {
  const apart = first.ruleset.touching(first, second);
  return { ...setupOf([first, second], { spot: 'centre', apart, ...place }), settings };
}

/** Player 1 follows a script, against player 2's script and dummy settings. */
export function play(
  setup: Setup,
  script: Script,
  {
    ticks = 200,
    second = [] as Script,
    dummy = null as Partial<DummySettings> | null,
    slots = [] as Slot[],
  } = {},
) {
  const [a, b] = setup.characters;
  const orders = dummy && ordersFor(b, { ...IDLE_DUMMY, ...dummy }, slots);
  return playScript({ setup, tracks: [trackOf(a, script, ticks), trackOf(b, second, ticks)] }, [
    null,
    orders,
  ]);
}

/** The same reply to being hit, blocking and waking up. */
export function always(
  reply: { notation: string } | { slot: string },
  delay = 0,
): DummySettings['reversals'] {
  const replies = [{ ...reply, weight: 1, delay }];
  return { block: replies, hit: replies, wakeup: replies };
}
