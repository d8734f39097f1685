import type { Stage } from '$lib/game/ruleset';
import type { FighterView, Scene } from '$lib/game/scene';

export const FLAT: Stage = { minX: -800, maxX: 800, minZ: 0, maxZ: 0, apart: 300, fighterHeight: 300 };
export const DEEP: Stage = { minX: 0, maxX: 1500, minZ: 0, maxZ: 300, apart: 150, fighterHeight: 75 };

const fighter = (fields: Partial<FighterView>): FighterView => ({
  x: 0,
  y: 0,
  z: 0,
  facing: 1,
  sprite: 'none',
  boxes: [],
  points: [],
  shadow: false,
  flash: 0,
  shake: 0,
  health: { label: 'Health', value: 100, max: 100, bands: 1, recoverable: 100 },
  gauges: [],
  move: 'idle',
  frame: 1,
  look: 'base',
  details: [],
  ...fields,
});

export const sceneOf = (first: Partial<FighterView>, second: Partial<FighterView> = {}): Scene => ({
  fighters: [fighter(first), fighter(second)],
  objects: [],
  sounds: [],
});
