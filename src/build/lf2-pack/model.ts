import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../lib/game/scene';
import type {
  Cpoint,
  FRAME_FIELDS,
  Header,
  Itr,
  Numbers,
  ObjectType,
  Opoint,
  Strength,
  Wpoint,
} from '../../lib/lf2/files/data';
import type { SoundName } from './sounds';

/** Draws facing right, with the object's position on the origin. */
export type Picture = (pen: SKRSContext2D) => void;

export type Tags = Partial<Numbers<typeof FRAME_FIELDS>>;

export interface Spot {
  x: number;
  y: number;
}

/** Boxes and points are measured from the object's position. The writer moves them to the picture's corner. */
export interface Frame {
  number: number;
  name: string;
  picture: Picture;
  tags: Tags;
  sound?: SoundName;
  itr?: (Rect & Partial<Itr>)[];
  bdy?: Rect[];
  opoint?: Spot & Partial<Opoint>;
  wpoint?: Spot & Partial<Wpoint>;
  cpoint?: Spot & Partial<Cpoint>;
  bpoint?: Spot;
}

export interface Cell {
  w: number;
  h: number;
  centerx: number;
  centery: number;
}

export interface PackObject {
  id: number;
  type: ObjectType;
  name: string;
  cell: Cell;
  header?: Partial<Header>;
  /** Drawn on a square one unit wide. */
  portrait?: Picture;
  sounds?: Record<'hit' | 'drop' | 'broken', SoundName>;
  strengths?: Record<string, Partial<Strength>>;
  frames: Frame[];
}

export const State = {
  standing: 0,
  walking: 1,
  running: 2,
  attacking: 3,
  jumping: 4,
  dashing: 5,
  rowing: 6,
  defending: 7,
  brokenDefence: 8,
  holding: 9,
  held: 10,
  injured: 11,
  falling: 12,
  frozen: 13,
  lying: 14,
  plain: 15,
  stunned: 16,
  drinking: 17,
  burning: 18,
  itemInAir: 1000,
  itemHeld: 1001,
  itemThrown: 1002,
  itemSettling: 1003,
  itemResting: 1004,
  heavyInAir: 2000,
  heavyHeld: 2001,
  heavyResting: 2004,
  ballFlying: 3000,
  ballSpent: 3001,
  ballRebounding: 3003,
  ballShadowless: 3005,
};

export const Kind = {
  grabStunned: 1,
  pickUp: 2,
  grab: 3,
  thrownBody: 4,
  weapon: 5,
  opening: 6,
  scoop: 7,
  obstacle: 14,
};

export const Effect = { fire: 2, ice: 3, iceOnce: 30 };

/** Codes for `next`. */
export const STAY = 0;
export const RETURN = 999;
export const DELETE = 1000;

/** As a speed. */
export const HALT = 550;

/** The drink's id is the one that the rules give healing to. */
export const Id = {
  ember: 70,
  rime: 71,
  staff: 110,
  tonic: 122,
  keg: 160,
  bolt: 240,
  shard: 241,
  geyser: 242,
  spire: 243,
};

/** The `next` of frame `index` in a run of `count` frames from `first`. */
export function nextInRun(first: number, index: number, count: number, end: number): number {
  return index === count - 1 ? end : first + index + 1;
}

/** A run of an object's frames, each made from its index. */
export function frameRun(
  first: number,
  name: string,
  count: number,
  end: number,
  make: (index: number) => Omit<Frame, 'number' | 'name'>,
): Frame[] {
  return Array.from({ length: count }, (_, index) => {
    const frame = make(index);
    return {
      ...frame,
      number: first + index,
      name,
      tags: { next: nextInRun(first, index, count, end), ...frame.tags },
    };
  });
}

/** Held weapons have 16 frames from 20, which point straight up and then turn clockwise. */
export const HELD_FRAME = 20;
export const TURNS = 16;
export const HEAVY_HELD_FRAME = 10;

/** In degrees above straight ahead. */
export const angleOfTurn = (turn: number): number => 90 - (turn * 360) / TURNS;

export const heldFrameAt = (angle: number): number =>
  HELD_FRAME + ((Math.round(((90 - angle) * TURNS) / 360) + TURNS) % TURNS);
