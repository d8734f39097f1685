import type { Character } from '$lib/game/character';
import { DOWN, LEFT, RIGHT, UP, type Input } from '$lib/game/input';
import { bothPlayers, PLAYERS, type Pair, type Player } from '$lib/game/player';
import { roll, type Dice } from '$lib/game/random';
import { lf2 } from '$lib/lf2';
import type { World } from '$lib/lf2/sim/world';
import { Arena, keys } from './arena';

/** Two fighters among their game's weapons, with refills so that the fight goes on. */
function brawlArena(characters: Pair<Character>, seed: number) {
  const objects = characters[0].props.map(({ id }, index) => ({ id, x: 500 + 40 * index, y: -50, z: 150 }));
  const starts = bothPlayers((player) => ({
    x: 650 + 150 * player,
    z: 150,
    facing: 1 as const,
    settings: {},
  }));
  return new Arena(
    lf2.match({ characters, starts, settings: { refill: true, refillMp: true }, objects, seed }),
  );
}

const MASHED = ['A', 'A', 'J', 'D', ''].map(keys);

/** The next few inputs of a player who closes in, mashes and tries its moves. */
function improvise(dice: Dice, character: Character, world: World, player: Player): Input[] {
  const [self, other] = [world.entities[player], world.entities[1 - player]];
  const toward = other.x > self.x ? RIGHT : LEFT;
  const choice = roll(dice, 8);
  if (choice < 2) return Array(1 + roll(dice, 10)).fill(toward | (other.z > self.z ? DOWN : UP));
  if (choice < 5)
    return [MASHED[roll(dice, MASHED.length)] | (roll(dice, 2) * toward), ...Array(roll(dice, 8)).fill(0)];
  if (choice < 6 || character.actions.length === 0) return Array(1 + roll(dice, 3)).fill(roll(dice, 128));
  const { inputs } = character.actions[roll(dice, character.actions.length)];
  return inputs.map((input) => (input & RIGHT ? (input & ~RIGHT) | toward : input));
}

const isSound = ({ x, y, z, vx, vy, vz, hp, darkHp, mp }: World['entities'][number]) =>
  Number.isFinite(x + y + z + vx + vy + vz + hp + darkHp + mp);

/** Seeded random play. Gives the inputs, and a snapshot from before every `every`th tick. */
export function brawl(characters: Pair<Character>, ticks: number, seed: number, every: number) {
  const { match, world } = brawlArena(characters, seed);
  const dice = { dice: seed };
  const inputs: Pair<Input[]> = [[], []];
  const snapshots: World[] = [];
  let contacts = 0;
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % every === 0) snapshots.push(match.copy(world));
    for (const player of PLAYERS) {
      if (inputs[player].length <= tick)
        inputs[player].push(...improvise(dice, characters[player], world, player));
    }
    match.step(world, inputs[0][tick], inputs[1][tick]);
    contacts += world.contacts.length;
    if (!world.entities.every(isSound)) throw new Error(`A number is not finite on tick ${world.tick}`);
  }
  return { match, world, inputs, snapshots, contacts };
}

/** Longer than any stock move that runs until mp is spent. */
const PATIENCE = 900;

/** The frames of those who never get to act again from here with no key held but an occasional D, which ends a drink. */
export function stuckFighters(match: Arena['match'], from: World) {
  const world = match.copy(from);
  const stuck = new Set(PLAYERS);
  for (let tick = 1; tick <= PATIENCE && stuck.size > 0; tick++) {
    const input = tick % 300 === 0 ? keys('D') : 0;
    match.step(world, input, input);
    for (const player of stuck) if (match.canAct(world, player)) stuck.delete(player);
  }
  return [...stuck].map((player) => world.entities[player].frame);
}
