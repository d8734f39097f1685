import type { Character } from '$lib/game/character';
import { buttonBit, fromNumpad, type Input } from '$lib/game/input';
import type { Pair } from '$lib/game/player';
import { roll, type Dice } from '$lib/game/random';
import { ordersFor } from '$lib/lab/dummy/orders';
import { IDLE_DUMMY, type DummySettings } from '$lib/lab/dummy/settings';
import { parseNotation } from '$lib/lab/notation';
import { performCombo } from '$lib/lab/perform';
import { setupOf } from '$lib/lab/places';
import { playScript } from '$lib/lab/script';
import { lengthOf, type Take, type Track } from '$lib/lab/take';
import { compileCharacter } from '$lib/library/rulesets';
import { makeLink } from '$lib/replay/link';
import { openBundled } from '../../../src/cli/disk';
import type { Benchmark } from '../row';

const BASE = 'https://example.com/framelab/';
const COMBO = { character: 'bravo', notation: 'j.P, 6P, 5P, 2P > 236236P', hits: 10 };
const MINUTE = 3600;
const CHANGES = 6 * 60;
const DUMMY: DummySettings = { ...IDLE_DUMMY, guard: 'after-first-hit' };

const lengthOfLink = (take: Take): number =>
  makeLink(
    { take, tick: lengthOf(take), dummy: { settings: DUMMY, slots: [] } },
    { base: BASE, isBundled: () => true },
  ).length;

function combo(characters: Pair<Character>): Take {
  const room = { ...setupOf(characters, { spot: 'right', apart: 80 }), settings: { refill: true } };
  const { take } = performCombo(room, parseNotation(COMBO.notation, characters[0]));
  const played = playScript(take, [null, ordersFor(characters[1], DUMMY)]);
  const hits = played.hits.at(-1)?.combo ?? 0;
  if (hits < COMBO.hits) throw new Error(`${COMBO.notation} is now ${hits} hits; choose a longer combo`);
  return played.take;
}

/** The hardest kind of play to compress: any direction and buttons, changing at any time. */
function mashing(dice: Dice): Track {
  const changes = new Set<number>();
  while (changes.size < CHANGES) changes.add(roll(dice, MINUTE));
  let held: Input = 0;
  return Uint16Array.from({ length: MINUTE }, (_, tick) => {
    const before = held;
    while (changes.has(tick) && held === before)
      held = fromNumpad(1 + roll(dice, 9)) | (roll(dice, 4) * buttonBit(0));
    return held;
  });
}

export default (async () => {
  const bundled = openBundled('characters');
  const load = async (id: string) => compileCharacter((await bundled.byId(id))!);
  const characters: Pair<Character> = [await load(COMBO.character), await load('charlie')];
  const dice = { dice: 1 };
  const minute: Take = {
    setup: { ...setupOf(characters), settings: { refill: true } },
    tracks: [mashing(dice), mashing(dice)],
  };
  const unit = 'characters';
  return [
    {
      what: 'Link length, a 10-hit combo',
      value: lengthOfLink(combo(characters)),
      unit,
      target: { atMost: 200 },
    },
    {
      what: 'Link length, a minute of two players',
      value: lengthOfLink(minute),
      unit,
      target: { atMost: 2000 },
    },
  ];
}) satisfies Benchmark;
