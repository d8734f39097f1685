import type { Character } from '$lib/game/character';
import { DOWN, faced, LEFT, NEUTRAL, RIGHT, UP, type Input } from '$lib/game/input';
import { PLAYERS, type Pair } from '$lib/game/player';
import { roll, type Dice } from '$lib/game/random';
import type { Match } from '$lib/game/ruleset';
import { foitin } from '$lib/foitin';
import { scanPath } from '../../../src/cli/disk';
import { medianTime, type Benchmark } from '../row';

const MATCHES = 100;
const TICKS = 1800;

const hold = (ticks: number, input: Input): Input[] => Array<Input>(ticks).fill(input);

/** What a player may do next, facing right: every move that the character has, and some footwork. */
const choices = ({ actions }: Character): Input[][] => [
  ...actions.map(({ inputs }) => [...inputs, ...hold(8, NEUTRAL)]),
  ...[RIGHT, RIGHT, RIGHT, RIGHT, LEFT, LEFT | DOWN, LEFT | DOWN].map((held) => hold(16, held)),
  hold(6, RIGHT | UP),
];

/** Plays a match once to choose its inputs, so that only the simulation is timed. */
function script(characters: Pair<Character>, dice: Dice) {
  const match: Match = foitin.match({
    characters,
    starts: [
      { x: -100, z: 0, facing: 1, settings: {} },
      { x: 100, z: 0, facing: -1, settings: {} },
    ],
    settings: { refill: true, meterUse: 'refill' },
    objects: [],
    seed: 0,
  });
  const state = match.start();
  const offered = characters.map(choices);
  const inputs: Pair<Input[]> = [[], []];
  let contacts = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    for (const player of PLAYERS) {
      if (inputs[player].length > tick) continue;
      const chosen = offered[player][roll(dice, offered[player].length)];
      inputs[player].push(...chosen.map((input) => faced(input, match.forward(state, player))));
    }
    match.step(state, inputs[0][tick], inputs[1][tick]);
    contacts += match.contacts(state).length;
  }
  return { match, inputs, contacts };
}

function replay({ match, inputs: [first, second] }: ReturnType<typeof script>) {
  const state = match.start();
  for (let tick = 0; tick < TICKS; tick++) match.step(state, first[tick], second[tick]);
}

const benchmark: Benchmark = async (calibration) => {
  const { characters } = await scanPath('characters', { skipImages: true });
  const fighters = characters.filter(({ format }) => format === 'foitin').map(({ character }) => character);
  const pairs = fighters.flatMap((first) => fighters.map((second): Pair<Character> => [first, second]));
  const scripts = Array.from({ length: MATCHES }, (_, seed) =>
    script(pairs[seed % pairs.length], { dice: seed }),
  );
  const contacts = Math.round(scripts.reduce((sum, { contacts }) => sum + contacts, 0) / MATCHES);
  const time = medianTime(15, () => scripts.forEach(replay));
  return [
    {
      what: `FOITIN step, bundled fighters (${contacts} contacts a match)`,
      value: (MATCHES * TICKS * calibration) / time,
      unit: 'ticks per calibration',
      target: { atLeast: 800_000 },
    },
  ];
};

export default benchmark;
