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
import { State as RuledState } from '../../lib/lf2/model/names';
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

/** With those that the rules pass over, but that data files use by convention. */
export const State = {
  ...RuledState,
  attacking: 3,
  lightHeld: 1001,
  lightSettling: 1003,
  heavyHeld: 2001,
  ballSpent: 3001,
};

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
  /** The game lets its own side break an object with this id. Otherwise a shard would hang in the air against it. */
  spire: 212,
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
