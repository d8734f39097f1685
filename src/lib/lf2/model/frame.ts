import {
  FRAME_FIELDS,
  HIT_TAGS,
  zeros,
  type Bdy,
  type Cpoint,
  type FrameData,
  type Itr,
  type Opoint,
  type Wpoint,
} from '../files/data';
import { CpointKind, Effect, ItrKind, State } from './names';

/** A box measured from the anchor of an object that faces right. */
export interface Area {
  back: number;
  front: number;
  top: number;
  bottom: number;
}

export interface Reach extends Area {
  itr: Itr;
  /** The z distance must be below this. */
  depth: number;
}

/** A frame compiled for play. */
export interface Frame {
  number: number;
  name: string;
  /** What a move that starts here is called. The number tells apart the many frames that share a name. */
  move: string;
  state: number;
  wait: number;
  next: number;
  dvx: number;
  dvy: number;
  dvz: number;
  centerx: number;
  centery: number;
  mp: number;
  /** In the order of `HIT_TAGS`: see `Tag`. */
  tags: readonly number[];
  reaches: readonly Reach[];
  bodies: readonly Area[];
  firstBodyKind: number;
  opoint: Opoint | null;
  wpoint: Wpoint | null;
  /** The cpoint of a holder. */
  hold: Cpoint | null;
  /** The cpoint of a captive. */
  held: Cpoint | null;
  /** Whether it can hurt a character by itself. */
  strikes: boolean;
  /** Whether it strikes, or leads to something that does with no further key. See `markThreats`. */
  threatens: boolean;
  pic: number;
  sound: string | null;
  bpoint: { x: number; y: number } | null;
}

/** Where each `hit_` tag lies in `Frame.tags`. */
export const Tag = Object.fromEntries(HIT_TAGS.map((name, index) => [name, index])) as Record<
  (typeof HIT_TAGS)[number],
  number
>;

const DEFAULT_DEPTH = 15;

/** Mods park boxes this far away to signal between objects. They work, but are no part of a move's reach. */
const OUT_OF_SIGHT = 1000;

const STRIKING_KINDS: readonly number[] = [
  ItrKind.attack,
  ItrKind.grab,
  ItrKind.shield,
  ItrKind.float,
  ItrKind.whirlwind,
  ItrKind.freeze,
];

export const isInSight = ({ back, front, top, bottom }: Area): boolean =>
  Math.max(back, -front, top, -bottom) < OUT_OF_SIGHT;

export const isStriking = ({ kind, effect }: Itr): boolean =>
  STRIKING_KINDS.includes(kind) && effect !== Effect.objectsOnly;

const hasSize = ({ w, h }: Bdy): boolean => w > 0 && h > 0;

function areaOf({ x, y, w, h }: Bdy, { centerx, centery }: FrameData): Area {
  return { back: x - centerx, front: x - centerx + w, top: y - centery, bottom: y - centery + h };
}

function reachOf(itr: Itr, data: FrameData): Reach {
  const { back, front, top, bottom } = areaOf(itr, data);
  return { back, front, top, bottom, itr, depth: itr.zwidth || DEFAULT_DEPTH };
}

export function compileFrame(data: FrameData): Frame {
  const { number, name, opoint, cpoint } = data;
  const reaches = data.itr.filter(hasSize).map((itr) => reachOf(itr, data));
  const hold = cpoint?.kind === CpointKind.holder ? cpoint : null;
  const hurtsCaptive = hold !== null && (hold.injury !== 0 || hold.throwvx !== 0);
  return {
    number,
    name,
    move: `${name || 'frame'} ${number}`,
    state: data.state,
    wait: data.wait,
    next: data.next,
    dvx: data.dvx,
    dvy: data.dvy,
    dvz: data.dvz,
    centerx: data.centerx,
    centery: data.centery,
    mp: data.mp,
    tags: HIT_TAGS.map((tag) => data[tag]),
    reaches,
    bodies: data.bdy.filter(hasSize).map((bdy) => areaOf(bdy, data)),
    firstBodyKind: data.bdy[0]?.kind ?? 0,
    opoint: opoint && opoint.kind > 0 && opoint.oid > 0 ? opoint : null,
    wpoint: data.wpoint,
    hold,
    held: cpoint?.kind === CpointKind.captive ? cpoint : null,
    strikes: hurtsCaptive || reaches.some((reach) => isStriking(reach.itr) && isInSight(reach)),
    threatens: false,
    pic: -1,
    sound: null,
    bpoint: null,
  };
}

/** A frame with no picture, box or point, for where the data has none to offer. */
export function emptyFrame(state: number, wait: number): Frame {
  const blank = { ...zeros(FRAME_FIELDS), number: 0, name: '', itr: [], bdy: [] };
  return compileFrame({ ...blank, state, wait, opoint: null, wpoint: null, cpoint: null });
}

export const isUpright = ({ state }: Frame): boolean => state === State.standing || state === State.walking;
