/*
 * LF2 objects as the simulation reads them. Fields keep the names that modders know from the data files, and their
 * values are as written there, codes included. Every number is present: one that the file leaves unset is 0.
 */

/** The `type` of an object in `data.txt`. */
export const ObjectType = {
  character: 0,
  lightWeapon: 1,
  heavyWeapon: 2,
  projectile: 3,
  thrownWeapon: 4,
  other: 5,
  drink: 6,
} as const;

export type ObjectType = (typeof ObjectType)[keyof typeof ObjectType];

/** The id of a character that no index lists. No opoint or id rule can name it. */
export const NO_ID = -1;

export const MAX_FRAME_NUMBER = 9999;

/** How many kinds of object one character may bring into play. */
export const MAX_OBJECTS = 1000;

/** Frames, boxes and points in all of a character's objects: many times what the largest mods have. */
export const MAX_ROWS = 400_000;

export const MAX_SHEETS = 1000;

export const LONGEST_NAME = 60;

/** The only values that may have decimals. */
export const HEADER_FIELDS = [
  'walking_frame_rate',
  'walking_speed',
  'walking_speedz',
  'running_frame_rate',
  'running_speed',
  'running_speedz',
  'heavy_walking_speed',
  'heavy_walking_speedz',
  'heavy_running_speed',
  'heavy_running_speedz',
  'jump_height',
  'jump_distance',
  'jump_distancez',
  'dash_height',
  'dash_distance',
  'dash_distancez',
  'rowing_height',
  'rowing_distance',
  'weapon_hp',
  'weapon_drop_hurt',
] as const;

export const HIT_TAGS = [
  'hit_a',
  'hit_d',
  'hit_j',
  'hit_Fa',
  'hit_Ua',
  'hit_Da',
  'hit_Fj',
  'hit_Uj',
  'hit_Dj',
  'hit_ja',
] as const;

export const FRAME_FIELDS = [
  'state',
  'wait',
  'next',
  'dvx',
  'dvy',
  'dvz',
  'centerx',
  'centery',
  'mp',
  ...HIT_TAGS,
] as const;

export const STRENGTH_FIELDS = [
  'dvx',
  'dvy',
  'fall',
  'arest',
  'vrest',
  'bdefend',
  'injury',
  'effect',
] as const;

export const BDY_FIELDS = ['kind', 'x', 'y', 'w', 'h'] as const;

/** `catchingact: A B` is `catchingact` A and `catchingactBack` B, for a grab from behind; `caughtact` likewise. */
export const ITR_FIELDS = [
  ...BDY_FIELDS,
  'zwidth',
  ...STRENGTH_FIELDS,
  'catchingact',
  'catchingactBack',
  'caughtact',
  'caughtactBack',
] as const;

export const OPOINT_FIELDS = ['kind', 'x', 'y', 'action', 'dvx', 'dvy', 'oid', 'facing'] as const;

export const WPOINT_FIELDS = [
  'kind',
  'x',
  'y',
  'weaponact',
  'attacking',
  'cover',
  'dvx',
  'dvy',
  'dvz',
] as const;

export const CPOINT_FIELDS = [
  'kind',
  'x',
  'y',
  'vaction',
  'cover',
  'decrease',
  'injury',
  'aaction',
  'taction',
  'jaction',
  'throwvx',
  'throwvy',
  'throwvz',
  'throwinjury',
  'dircontrol',
  'hurtable',
  'fronthurtact',
  'backhurtact',
] as const;

export type Numbers<Fields extends readonly string[]> = Record<Fields[number], number>;

export type Header = Numbers<typeof HEADER_FIELDS>;
export type Strength = Numbers<typeof STRENGTH_FIELDS> & { entry: number };
export type Bdy = Numbers<typeof BDY_FIELDS>;
export type Itr = Numbers<typeof ITR_FIELDS>;
export type Opoint = Numbers<typeof OPOINT_FIELDS>;
export type Wpoint = Numbers<typeof WPOINT_FIELDS>;
export type Cpoint = Numbers<typeof CPOINT_FIELDS>;

/** Any frame number in here may name a frame that the object lacks, and any `oid` an object that is absent. */
export interface FrameData extends Numbers<typeof FRAME_FIELDS> {
  number: number;
  name: string;
  itr: Itr[];
  bdy: Bdy[];
  opoint: Opoint | null;
  wpoint: Wpoint | null;
  cpoint: Cpoint | null;
}

export interface ObjectData {
  id: number;
  type: ObjectType;
  header: Header;
  /** In rising order of `entry`. */
  strengths: Strength[];
  /** In rising order of `number`, each number once. */
  frames: FrameData[];
}

export interface Gameplay {
  fighter: ObjectData;
  /** All that the fighter can bring into play, and the game's weapons and drinks, in rising order of id. */
  objects: ObjectData[];
}

export const zeros = <Field extends string>(fields: readonly Field[]): Record<Field, number> =>
  Object.fromEntries(fields.map((field) => [field, 0])) as Record<Field, number>;

/** Has every key, since copying an object is several times quicker when the copy adds none. */
export const BLANK_FRAME: FrameData = {
  ...zeros(FRAME_FIELDS),
  number: 0,
  name: '',
  itr: [],
  bdy: [],
  opoint: null,
  wpoint: null,
  cpoint: null,
};
