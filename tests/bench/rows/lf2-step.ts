import { DOWN, LEFT, RIGHT, UP, type Input } from '$lib/game/input';
import { opponentOf, PLAYERS, type Pair, type Player } from '$lib/game/player';
import { roll, type Dice } from '$lib/game/random';
import type { Match } from '$lib/game/ruleset';
import { lf2 } from '$lib/lf2';
import { FULL_HP, FULL_MP } from '$lib/lf2/model/names';
import { ATTACK as A, DEFEND as D, JUMP as J } from '$lib/lf2/sim/pad';
import type { World } from '$lib/lf2/sim/world';
import { referenceLf2 } from '../../support/lf2';
import { hasReference } from '../../support/reference';
import { medianTime, type Benchmark } from '../row';

const MATCHES = 100;
const TICKS = 1800;
const REFILL_EVERY = 150;

const hold = (ticks: number, input: Input): Input[] => Array<Input>(ticks).fill(input);

/** What a player may do next, aimed at the other. */
function choices(world: World, player: Player): Input[][] {
  const [self, other] = [world.entities[player], world.entities[opponentOf(player)]];
  const toward = other.x > self.x ? RIGHT : LEFT;
  const inLine = other.z > self.z ? DOWN : UP;
  const run = [toward, 0, toward, ...hold(4, toward)];
  const special = (middle: Input, last: Input) => [toward, D, middle, last, ...hold(10, 0)];
  return [
    hold(12, toward),
    hold(6, toward | inLine),
    [toward | A, ...hold(7, 0), A, ...hold(7, 0)],
    [...run, A, ...hold(10, 0)],
    [...run, J, 0, 0, A, ...hold(12, 0)],
    [...hold(6, toward | J), ...hold(8, 0), A, ...hold(10, 0)],
    [toward | D, ...hold(10, 0)],
    special(toward, A),

    special(UP, A),
    special(DOWN, A),
    special(toward, J),
    special(UP, J),
  ];
}

function refillOnSchedule(world: World) {
  if (world.tick % REFILL_EVERY !== 0) return;
  for (const player of PLAYERS) {
    const fighter = world.entities[player];
    fighter.hp = fighter.darkHp = FULL_HP;
    fighter.mp = FULL_MP;
  }
}

/** Plays a match once to choose its inputs, so that only the simulation is timed. */
function script(match: Match<World>, dice: Dice) {
  const world = match.start();
  const inputs: Pair<Input[]> = [[], []];
  const objects = new Set();
  for (let tick = 0; tick < TICKS; tick++) {
    for (const player of PLAYERS) {
      if (inputs[player].length > tick) continue;
      const offered = choices(world, player);
      inputs[player].push(...offered[roll(dice, offered.length)]);
    }
    match.step(world, inputs[0][tick], inputs[1][tick]);
    refillOnSchedule(world);
    for (const object of world.entities.slice(PLAYERS.length)) objects.add(object);
  }
  return { match, inputs, spawned: objects.size };
}

function replay({ match, inputs: [first, second] }: ReturnType<typeof script>) {
  const world = match.start();
  for (let tick = 0; tick < TICKS; tick++) {
    match.step(world, first[tick], second[tick]);
    refillOnSchedule(world);
  }
}

const benchmark: Benchmark = async (calibration) => {
  if (!hasReference) {
    console.error('skipped the LF2 step: it needs the original game, through FRAMELAB_REFERENCE');
    return [];
  }
  const davis = lf2.compile(await referenceLf2('original/data/davis.dat'));
  const dennis = lf2.compile(await referenceLf2('original/data/dennis.dat'));
  const scripts = Array.from({ length: MATCHES }, (_, seed) => {
    const match = lf2.match({
      characters: [davis, dennis],
      starts: [
        { x: 600, z: 150, facing: 1, settings: {} },
        { x: 900, z: 150, facing: -1, settings: {} },
      ],
      settings: {},
      objects: [],
      seed,
    });
    return script(match as Match<World>, { dice: seed });
  });
  const spawned = Math.round(scripts.reduce((sum, { spawned }) => sum + spawned, 0) / MATCHES);
  const time = medianTime(15, () => scripts.forEach(replay));
  return [
    {
      what: `LF2 step, Davis v Dennis (${spawned} objects a match)`,
      value: (MATCHES * TICKS * calibration) / time,
      unit: 'ticks per calibration',
      target: { atLeast: 232_000 },
      peer: '11,620',
    },
  ];
};

export default benchmark;
