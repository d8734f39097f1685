import type { Action, Character } from '../game/character';
import { bothPlayers, opponentOf, type Pair, type Player } from '../game/player';
import { keepFitting } from '../game/settings';
import type { Setup, Start } from '../game/setup';

/** Where a reset puts the fighters. A corner has player 2's back to the wall, or player 1's when swapped. */
export interface Place {
  spot: 'centre' | 'left' | 'right';
  swapped?: boolean;
  /** Between the pivots; the stage's usual distance when absent. */
  apart?: number;
}

/** Turns each fighter toward the other. */
function faceOff(starts: Pair<Omit<Start, 'facing'>>): Pair<Start> {
  const firstFacing = starts[0].x <= starts[1].x ? 1 : -1;
  return [
    { ...starts[0], facing: firstFacing },
    { ...starts[1], facing: firstFacing === 1 ? -1 : 1 },
  ];
}

function startsAt(characters: Pair<Character>, { spot, swapped, apart }: Place): Pair<Start> {
  const { stage } = characters[0].ruleset;
  const distance = apart ?? stage.apart;
  const middle = (stage.minX + stage.maxX) / 2;
  const xs = {
    centre: [middle - distance / 2, middle + distance / 2],
    left: [stage.minX + distance, stage.minX],
    right: [stage.maxX - distance, stage.maxX],
  }[spot];
  const z = Math.round((stage.minZ + stage.maxZ) / 2);
  return faceOff(
    bothPlayers((player) => ({ x: xs[swapped ? opponentOf(player) : player], z, settings: {} })),
  );
}

/** Two fighters facing each other, with every setting absent. */
export const setupOf = (characters: Pair<Character>, place: Place = { spot: 'centre' }): Setup => ({
  characters,
  starts: startsAt(characters, place),
  settings: {},
  objects: [],
  seed: 0,
});

/** The same room with the fighters somewhere else. */
export function placed(setup: Setup, place: Place): Setup {
  const starts = startsAt(setup.characters, place);
  return {
    ...setup,
    starts: bothPlayers((player) => ({ ...starts[player], settings: setup.starts[player].settings })),
  };
}

/** The same room with one fighter dragged to a whole pixel on the stage. */
export function dragged(setup: Setup, player: Player, to: { x: number; z: number }): Setup {
  const { stage } = setup.characters[0].ruleset;
  const x = Math.min(Math.max(Math.round(to.x), stage.minX), stage.maxX);
  const z = Math.min(Math.max(Math.round(to.z), stage.minZ), stage.maxZ);
  const starts = bothPlayers((each) =>
    each === player ? { ...setup.starts[each], x, z } : setup.starts[each],
  );
  return { ...setup, starts: faceOff(starts) };
}

/** The same room with other characters, keeping whatever still applies to them. */
export function recast(setup: Setup, characters: Pair<Character>): Setup {
  const { ruleset } = characters[0];
  const sameGame = ruleset === setup.characters[0].ruleset;
  const starts = sameGame ? setup.starts : startsAt(characters, { spot: 'centre' });
  const isKnown = (id: number): boolean =>
    characters.some(({ props }) => props.some((prop) => prop.id === id));
  return {
    characters,
    starts: bothPlayers((player) => ({
      ...starts[player],
      settings: keepFitting(characters[player].startFields, starts[player].settings),
    })),
    settings: keepFitting(ruleset.roomFields, setup.settings),
    objects: sameGame ? setup.objects.filter(({ id }) => isKnown(id)) : [],
    seed: setup.seed,
  };
}

/** The same room with what player 1's action needs of it. Each setting goes to the room or the start that has it. */
export function providing(
  setup: Setup,
  { seed, settings = {}, prop, opponent }: Action['needs'] = {},
): Setup {
  const [attacker, defender] = setup.starts;
  const { ruleset, startFields } = setup.characters[0];
  return {
    ...setup,
    starts: [
      { ...attacker, settings: { ...attacker.settings, ...keepFitting(startFields, settings) } },
      opponent ? { ...defender, settings: { ...defender.settings, ...opponent } } : defender,
    ],
    settings: { ...setup.settings, ...keepFitting(ruleset.roomFields, settings) },
    objects:
      prop === undefined
        ? setup.objects
        : [...setup.objects, { id: prop, x: attacker.x, y: 0, z: attacker.z }],
    seed: seed ?? setup.seed,
  };
}
