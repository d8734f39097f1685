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
import { CpointKind, Effect, ItrKind, Next, Pose, State } from './names';

/** A box measured from the anchor of an object that faces right. */
export interface Area {
  back: number;
  front: number;
  top: number;
  bottom: number;
}

export interface Reach extends Area {
  kind: number;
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
  /** How far in x its itrs, and its bodies, reach from the anchor either way. */
  reachSpan: number;
  bodySpan: number;
  hasVelocity: boolean;
  hasTags: boolean;
  /** Standing or walking. */
  isUpright: boolean;
  /** Whether its state's built-in controls answer: always, never, or only off the floor. */
  answers: 'always' | 'never' | 'in the air';
  /** False if no rule is tied to its number or state beyond controls, motion and hits, which spares the checks. */
  isSpecial: boolean;
  /** What becomes of a character that rests on the floor in it, if nothing else would end it. */
  stranding: 'fall' | 'stand' | null;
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

const SPECIAL_STATES: readonly number[] = [
  State.lying,
  State.burning,
  State.fireRun,
  State.teleportToEnemy,
  State.teleportToAlly,
  State.needsCopiedForm,
  State.takeCopiedForm,
  State.healing,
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
  return { back, front, top, bottom, kind: itr.kind, itr, depth: itr.zwidth || DEFAULT_DEPTH };
}

const spanOf = (areas: Area[]): number =>
  Math.max(0, ...areas.map(({ back, front }) => Math.max(-back, front)));

const isUpright = (state: number): boolean => state === State.standing || state === State.walking;

const hasTags = (data: FrameData): boolean => HIT_TAGS.some((tag) => data[tag] !== 0);

function answersIn(state: number): Frame['answers'] {
  if (isUpright(state) || state === State.running || state === State.dashing) return 'always';
  return state === State.jumping ? 'in the air' : 'never';
}

function isSpecial({ number, state }: FrameData): boolean {
  if (number === Pose.defend || number === Pose.brokenDefenceEnd || number === Pose.thawing) return true;
  return SPECIAL_STATES.includes(state) || state >= State.firstBecome;
}

function strandingOf(data: FrameData): Frame['stranding'] {
  const { number, state, next, cpoint } = data;
  const isFlying = number >= Pose.airborne && number <= Pose.backDash;
  const isAlight = number >= Pose.burning && number <= Pose.burningEnd;
  if (state === State.falling || isFlying || isAlight) return 'fall';
  const hasWayOut =
    isUpright(state) || state === State.running || cpoint?.kind === CpointKind.holder || hasTags(data);
  return (next === Next.stay || next === number) && !hasWayOut ? 'stand' : null;
}

export function compileFrame(data: FrameData): Frame {
  const { number, name, opoint, cpoint } = data;
  const reaches = data.itr.filter(hasSize).map((itr) => reachOf(itr, data));
  const bodies = data.bdy.filter(hasSize).map((bdy) => areaOf(bdy, data));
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
    bodies,
    firstBodyKind: data.bdy[0]?.kind ?? 0,
    opoint: opoint && opoint.kind > 0 && opoint.oid > 0 ? opoint : null,
    wpoint: data.wpoint,
    hold,
    held: cpoint?.kind === CpointKind.captive ? cpoint : null,
    reachSpan: spanOf(reaches),
    bodySpan: spanOf(bodies),
    hasVelocity: data.dvx !== 0 || data.dvy !== 0 || data.dvz !== 0,
    hasTags: hasTags(data),
    isUpright: isUpright(data.state),
    answers: answersIn(data.state),
    isSpecial: isSpecial(data),
    stranding: strandingOf(data),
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
