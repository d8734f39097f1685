import fc from 'fast-check';
import { foitin } from '$lib/foitin';
import { assemble } from '$lib/foitin/files/assemble';
import { listFolder } from '$lib/foitin/files/listing';
import type { Character, CharacterData } from '$lib/game/character';
import { buttonBit, faced, fromNumpad, type Input } from '$lib/game/input';
import { describeProblem } from '$lib/game/problem';

export type Moves = Record<string, object>;

/** 60 px wide and 300 tall. */
export const BODY = [[-30, -300, 60, 300]];

/** Startup 6, active 3, recovery 14; -2 on hit and -8 on block. It reaches 108 px. */
export const JAB = {
  total: 22,
  startup: 5,
  active: [6, 8],
  damage: 30,
  hitstun: 14,
  blockstun: 8,
  pushback: 7,
  root_motion: [0, 0, 1.5, 3, 3, 1.5],
  hitboxes: { '6-8': [[30, -272, 78, 34]] },
};

const MANIFEST = {
  id: 'tester',
  health: 1000,
  walk_speed: 3.2,
  back_speed: 2.6,
  jump_velocity: -13.5,
  normals: { P: 'jab' },
};

/** A knockdown lasts 30 + 20 ticks. */
const CLIPS: Moves = {
  idle: { total: 40, loop: true, hurtboxes: { default: BODY } },
  walk_f: { total: 24, loop: true },
  walk_b: { total: 24, loop: true },
  crouch: { total: 10, hurtboxes: { default: [[-30, -180, 60, 180]] } },
  jump: { total: 40 },
  block: { total: 10 },
  hit: { total: 12 },
  knockdown: { total: 30 },
  getup: { total: 20 },
};

/**
 * An attack from its figures as players quote them: `startup` is the first tick that hits. Its hitbox covers the
 * whole height of a body, out to `reach`. Anything else is a field of the move file.
 */
export function attack({
  startup = 5,
  active = 3,
  recovery = 10,
  reach = 200,
  ...fields
}: Record<string, unknown> & Partial<Record<'startup' | 'active' | 'recovery' | 'reach', number>> = {}) {
  const last = startup + active - 1;
  return {
    total: last + recovery,
    active: [startup, last],
    damage: 50,
    hitstun: 20,
    blockstun: 10,
    hitboxes: { [`${startup}-${last}`]: [[0, -300, reach, 300]] },
    ...fields,
  };
}

/** A folder's files, for `memoryTree`: a plain character with the jab on P, and what is given laid over it. */
export function foitinFiles(manifest: object = {}, moves: Moves = {}, folder = '') {
  const prefix = folder && `${folder}/`;
  const files: Record<string, unknown> = { [`${prefix}manifest.json`]: { ...MANIFEST, ...manifest } };
  for (const [name, move] of Object.entries({ ...CLIPS, jab: JAB, ...moves })) {
    files[`${prefix}moves/${name}/data.json`] = move;
  }
  return files;
}

/** The same character, read. Throws if it has an error. */
export function foitinData(manifest: object = {}, moves: Moves = {}): CharacterData {
  const files = Object.entries(foitinFiles(manifest, moves));
  const texts = new Map(files.map(([path, content]) => [path, JSON.stringify(content)]));
  const { data, problems } = assemble(listFolder([...texts.keys()], ''), texts);
  if (!data) throw new Error(problems.map(describeProblem).join('\n'));
  return data;
}

/** The same character, compiled. */
export const foitinCharacter = (manifest: object = {}, moves: Moves = {}): Character =>
  foitin.compile(foitinData(manifest, moves));

const int = (min: number, max: number) => fc.integer({ min, max });
const pixels = (min: number, max: number) => int(min * 1000, max * 1000).map((millis) => millis / 1000);
const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { requiredKeys: [] });
const merged = (...parts: fc.Arbitrary<object>[]) =>
  fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));

const NORMALS = { P: 'a', '6P': 'b', K: 'c', '2K': 'd' };
const SPECIAL = { motion: [2, 3, 6], button: 'P', move: 'special' };

const plainFigures = fc.record({
  startup: int(1, 14),
  active: int(1, 5),
  recovery: int(0, 20),
  reach: int(70, 220),
  damage: int(0, 120),
  hitstun: int(0, 30),
  blockstun: int(0, 22),
  pushback: pixels(0, 10),
  knockdown: int(0, 5).map((roll) => roll === 5),
  root_motion: fc.array(pixels(-2, 8), { maxLength: 8 }),
  cancels: fc.subarray(['a', 'b', 'c', 'd', 'special']),
});

const extendedFigures = merged(
  plainFigures,
  some({
    guard: fc.constantFrom('mid', 'low', 'high'),
    hitstop: int(0, 12),
    chip: int(0, 10),
    meter_gain: int(0, 60),
    counter_hit: fc.record({ damage: int(0, 20), hitstun: int(0, 4) }),
    cancel_window: int(0, 8),
  }),
);

const plainStats = fc.record({
  health: int(300, 2000),
  walk_speed: pixels(1, 6),
  back_speed: pixels(1, 5),
  jump_velocity: pixels(-18, -9),
});

const launch = fc.record({ velocity: fc.tuple(pixels(0, 4), pixels(-16, -6)), juggle_limit: int(0, 3) });

const plainMoves = (figures: fc.Arbitrary<Record<string, unknown>>) =>
  fc.record(Object.fromEntries(['a', 'b', 'c', 'd', 'special'].map((name) => [name, figures.map(attack)])));

/** Characters of the v1 format: 5P, 6P, 5K, 2K and 236P with random figures. */
export const plainCharacters: fc.Arbitrary<Character> = fc
  .tuple(plainStats, plainMoves(plainFigures))
  .map(([stats, moves]) => foitinCharacter({ ...stats, normals: NORMALS, command_moves: [SPECIAL] }, moves));

const extendedMoves = fc.record({
  air: merged(extendedFigures, some({ landing_recovery: int(0, 8) })).map(attack),
  launcher: merged(extendedFigures, fc.record({ launch })).map(attack),
  uppercut: merged(extendedFigures, some({ launch, landing_recovery: int(0, 12) })).map((figures) =>
    attack({ ...figures, root_motion_y: [0, -12, -11], invuln: { '1': ['strike', 'throw'] } }),
  ),
  grab: fc
    .record({ tech_window: int(0, 9), release: int(9, 20), swap_sides: fc.boolean() })
    .map((grab) => attack({ reach: 70, throw: grab })),
  fireball: fc
    .record({ tick: int(1, 14), velocity: fc.tuple(pixels(3, 12), fc.constant(0)), hits: int(1, 3) })
    .map((shot) => ({ total: 36, projectile: { ...shot, move: 'shot', lifetime: 90 } })),
  shot: extendedFigures.map((figures) =>
    attack({ ...figures, startup: 1, recovery: 0, reach: 50, loop: true }),
  ),
  flurry: int(0, 8).map((hitstop) => ({
    ...attack({ startup: 4, active: 12, hitstop, knockdown: true, meter_cost: 100 }),
    hits: [{ active: [4, 5] }, { active: [8, 9] }, { active: [14, 15] }],
  })),
  dash: pixels(4, 70).map((speed) => ({ total: 14, root_motion: new Array(8).fill(speed) })),
  backdash: pixels(-12, -4).map((speed) => ({ total: 18, root_motion: new Array(8).fill(speed) })),
});

const extendedStats = merged(
  plainStats,
  some({ gravity: pixels(0.5, 1.25), pushbox: pixels(40, 90), pre_jump: int(0, 5), landing: int(0, 4) }),
);

const EXTENDED_CONTROLS = {
  normals: { ...NORMALS, 'j.K': 'air', '2P': 'launcher', 'P+K': 'grab' },
  command_moves: [
    { motion: [6, 2, 3], button: 'P', move: 'uppercut' },
    SPECIAL,
    { motion: [4, 6], charge: 10, button: 'K', move: 'fireball' },
    { motion: [2, 1, 4], button: 'P+K', move: 'flurry' },
  ],
  dashes: { forward: 'dash', back: 'backdash' },
  scaling: [100, 100, 80, 60],
  wardrobe: { states: ['base', 'worn', 'torn'], hp_bands: true },
};

/** Characters with every extension in play. */
export const extendedCharacters: fc.Arbitrary<Character> = fc
  .tuple(extendedStats, plainMoves(extendedFigures), extendedMoves)
  .map(([stats, moves, more]) => foitinCharacter({ ...stats, ...EXTENDED_CONTROLS }, { ...moves, ...more }));

export const characters: fc.Arbitrary<Character> = fc.oneof(plainCharacters, extendedCharacters);

/** One player's inputs, a tick each: held directions, mashed buttons and whole moves, entered for either side. */
export function inputsFor(character: Character, ticks: number): fc.Arbitrary<Input[]> {
  const buttons = fc.constantFrom(0, 0, buttonBit(0), buttonBit(1), buttonBit(0) | buttonBit(1));
  const held = fc
    .tuple(int(1, 9), buttons, int(1, 14))
    .map(([digit, pressed, length]) => new Array<Input>(length).fill(fromNumpad(digit) | pressed));
  const move = fc
    .tuple(fc.constantFrom(...character.actions), fc.boolean())
    .map(([{ inputs }, mirrored]) => inputs.map((input) => faced(input, mirrored ? -1 : 1)));
  return fc
    .array(fc.oneof(held, move), { minLength: Math.ceil(ticks / 6), maxLength: Math.ceil(ticks / 4) })
    .map((pieces) => pieces.flat())
    .map((inputs) => Array.from({ length: ticks }, (_, index) => inputs[index] ?? 0));
}
