import type { Character } from '../game/character';
import { NEUTRAL, type Input } from '../game/input';
import type { Ruleset } from '../game/ruleset';
import { compileCharacter, type Lf2Character } from './character';
import { matchOf } from './match';
import { isInSight } from './model/frame';
import { STAGE_DEPTH, STAGE_WIDTH } from './model/names';
import { ROOM_FIELDS } from './settings';
import { clamp } from './sim/entity';
import { DEFEND, JUMP } from './sim/pad';

/** Odd bodies in mods must not put point-blank range on top of the opponent or out of reach. */
const HALF_WIDTH = { least: 10, most: 60 };

/** A jump lasts about 27 ticks. Pressing J sooner would dash out of the landing. */
const JUMP_EVERY = 32;

const tapEvery = (ticks: number, key: Input): Input[] => [key, ...Array<Input>(ticks - 1).fill(NEUTRAL)];

/** How far the standing body reaches in front of the pivot. */
function frontOf(character: Character): number {
  const bodies = (character as Lf2Character).form.idle.bodies.filter(isInSight);
  return clamp(Math.max(...bodies.map(({ front }) => front)), HALF_WIDTH.least, HALF_WIDTH.most);
}

export const lf2: Ruleset = {
  id: 'lf2',
  name: 'Little Fighter 2',
  tickRate: 30,
  stage: { minX: 0, maxX: STAGE_WIDTH, minZ: 0, maxZ: STAGE_DEPTH, apart: 160, fighterHeight: 80 },
  roomFields: ROOM_FIELDS,
  stances: [
    { id: 'stand', label: 'Stand', inputs: [NEUTRAL] },
    { id: 'jump', label: 'Jump', inputs: tapEvery(JUMP_EVERY, JUMP) },
    { id: 'defend', label: 'Defend', inputs: tapEvery(2, DEFEND) },
  ],
  escapeLabel: 'Air recovery',
  buttonWords: new Map(Object.entries({ A: 'attack', J: 'jump', D: 'defend' })),
  compile: (data) => compileCharacter(lf2, data),
  // Characters pass through each other, so point-blank is where their bodies meet.
  touching: (first, second) => frontOf(first) + frontOf(second),
  match: matchOf,
};
