/* Every rule that LF2 ties to an object's id. As in the game, a mod's object gets the rules of the id it takes. */

export const Id = {
  rudolf: 5,
  louis: 6,
  firen: 7,
  freeze: 8,
  knight: 37,
  louisEx: 50,
  firzen: 51,
  julian: 52,
  stick: 100,
  hoe: 101,
  knife: 120,
  baseball: 121,
  milk: 122,
  beer: 123,
  boomerang: 124,
  stone: 150,
  crate: 151,
  johnBall: 200,
  arrow: 201,
  dart: 202,
  deepBall: 203,
  dennisBall: 205,
  woodyBall: 206,
  davisBall: 207,
  superArrow: 208,
  iceBall: 209,
  flame: 211,
  iceColumn: 212,
  iceSword: 213,
  disc: 214,
  dennisChaser: 215,
  jackBall: 216,
  armourPlate: 217,
  breastplate: 218,
  angel: 219,
  devil: 220,
  fireDiver: 221,
  iceDiver: 222,
  firzenBall: 223,
  batLaser: 224,
  bat: 225,
  skull: 228,
  hostage: 300,
  debris: 999,
} as const;

export interface Armour {
  /** It works while the guard meter is at most this. */
  guardLimit: number;
  stopsFireAndIce: boolean;
  /** Whether it also works in mid-move. */
  whileAttacking: boolean;
}

export interface Drink {
  amount: number;
  /** How much goes in each of a tick's two sips. */
  sip: number;
  /** What it gives each time the amount left is a multiple of `every`. */
  gives: readonly { every: number; hp: number; darkHp: number; mp: number }[];
}

const NO_RULES = {
  armour: null as Armour | null,
  /** `hit_ja` leads to `frame` only at `hp` or less. */
  lastResort: null as { frame: number; hp: number } | null,
  /** Its mp comes back as if it had this share of its hp. */
  hpShareForMp: 1,
  /** What it starts with as a summon. */
  summoned: null as { hp: number; mp: number } | null,
  fusion: null as { partner: number; into: number } | null,
  /** The balls that it deflects turn into ice balls, in this frame. */
  freezesBallsInto: null as number | null,
  freezable: false,
  /** A direction with A throws it even from standing. */
  easilyThrown: false,
  /** Its share of gravity while thrown, for a light weapon. */
  thrownGravity: 1 / 3,
  /** How far it travels for each unit of vx. */
  travel: 1,
  /** Held, it bats balls and bottles away. */
  bats: false,
  drink: null as Drink | null,
  blockedFromBehind: false,
  piercesArmour: false,
  liftable: true,
  onCleanHit: null as 'vanish' | 'expire' | null,
  /** Its own team can hit it; its own kind only when a new one rises through an old one. */
  column: false,
  hostage: false,
  /** Its share of the z speed that up or down gives a shot. */
  aim: 1,
  shadow: true,
  /** It comes to rest on the floor, which others of type 5 fall through. */
  settles: false,
  /** The frame of each piece of debris that it breaks into. */
  pieces: [] as readonly number[],
};

export type IdRules = typeof NO_RULES;

const times = (count: number, frame: number): number[] => Array<number>(count).fill(frame);

const TABLE: Record<number, Partial<IdRules>> = {
  [Id.rudolf]: { summoned: { hp: 10, mp: 5 } },
  [Id.louis]: {
    armour: { guardLimit: 1, stopsFireAndIce: false, whileAttacking: false },
    lastResort: { frame: 300, hp: 177 },
  },
  [Id.firen]: { fusion: { partner: Id.freeze, into: Id.firzen } },
  [Id.freeze]: { fusion: { partner: Id.firen, into: Id.firzen }, freezesBallsInto: 30 },
  [Id.knight]: { armour: { guardLimit: 15, stopsFireAndIce: false, whileAttacking: true } },
  [Id.firzen]: { hpShareForMp: 1 / 2 },
  [Id.julian]: {
    armour: { guardLimit: 15, stopsFireAndIce: true, whileAttacking: true },
    hpShareForMp: 1 / 2,
    summoned: { hp: 10, mp: 5 },
  },
  [Id.stick]: { bats: true, pieces: [...times(2, 10), ...times(3, 14)] },
  [Id.hoe]: { thrownGravity: 2 / 3, travel: 0.8, pieces: [...times(2, 20), ...times(3, 24), 30, 30] },
  [Id.knife]: { easilyThrown: true, thrownGravity: 1 / 4, travel: 1.2, pieces: [54, 54, 30] },
  [Id.baseball]: { pieces: times(4, 60) },
  [Id.milk]: {
    drink: {
      amount: 200,
      sip: 1,
      gives: [
        { every: 5, hp: 4, darkHp: 2, mp: 0 },
        { every: 6, hp: 0, darkHp: 0, mp: 5 },
      ],
    },
    pieces: [70, ...times(2, 80), ...times(6, 74)],
  },
  [Id.beer]: {
    drink: { amount: 500, sip: 2, gives: [{ every: 2, hp: 0, darkHp: 0, mp: 3 }] },
    pieces: [160, ...times(2, 164), ...times(6, 74)],
  },
  [Id.boomerang]: {
    easilyThrown: true,
    thrownGravity: 1 / 10,
    blockedFromBehind: true,
    pieces: times(3, 170),
  },
  [Id.stone]: { pieces: [...times(5, 0), ...times(8, 4)] },
  [Id.crate]: { pieces: [...times(2, 40), ...times(3, 44), ...times(3, 50), ...times(7, 54)] },
  [Id.johnBall]: { freezable: true },
  [Id.arrow]: { liftable: false, onCleanHit: 'vanish' },
  [Id.dart]: { liftable: false },
  [Id.deepBall]: { freezable: true },
  [Id.dennisBall]: { freezable: true },
  [Id.woodyBall]: { freezable: true },
  [Id.davisBall]: { freezable: true },
  [Id.superArrow]: { piercesArmour: true },
  [Id.iceBall]: { freezesBallsInto: 40 },
  [Id.flame]: { aim: 1 / 4 },
  [Id.iceColumn]: { column: true },
  [Id.iceSword]: { freezesBallsInto: 30, pieces: [...times(2, 150), ...times(3, 154)] },
  [Id.disc]: { piercesArmour: true, onCleanHit: 'expire' },
  [Id.dennisChaser]: { freezable: true },
  [Id.jackBall]: { freezable: true },
  [Id.armourPlate]: { pieces: times(5, 174) },
  [Id.breastplate]: { pieces: times(7, 174) },
  [Id.devil]: { blockedFromBehind: true },
  [Id.fireDiver]: { blockedFromBehind: true },
  [Id.iceDiver]: { blockedFromBehind: true },
  [Id.firzenBall]: { aim: 0, shadow: false },
  [Id.batLaser]: { aim: 0, shadow: false },
  [Id.hostage]: { hostage: true },
  [Id.debris]: { settles: true },
};

export const rulesOf = (id: number): IdRules => Object.assign({ ...NO_RULES }, TABLE[id]);

/** Frames of the debris object. */
export const ICE_SHARDS = [...times(2, 120), ...times(3, 130), ...times(4, 125), ...times(6, 135)];
export const SMOKE = 140;
