import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Rect } from '../../lib/game/scene';
import type { Cpoint, Itr, Opoint, Wpoint } from '../../lib/lf2/files/data';
import { boxAround, hurtboxesOf, jointsAlong } from '../../lib/workshop/puppet/boxes';
import type { Build } from '../../lib/workshop/puppet/build';
import { drawFigure, type Look } from '../../lib/workshop/puppet/draw';
import { drawSmear } from '../../lib/workshop/puppet/effects';
import type { Pose } from '../../lib/workshop/puppet/pose';
import type { Posture } from '../../lib/workshop/puppet/postures';
import { rig, type Figure, type Joint } from '../../lib/workshop/puppet/skeleton';
import { posesOf } from '../../lib/workshop/puppet/strikes';
import type { Strike } from '../../lib/workshop/puppet/strikes/strike';
import type { Vec } from '../../lib/workshop/puppet/vector';
import { HEAVY_HELD_FRAME, heldFrameAt, nextInRun, State, type Frame, type Spot, type Tags } from './model';
import type { SoundName } from './sounds';

export interface Actor {
  build: Build;
  look: Look;
  stance: Pose;
}

export type Blow = Partial<Itr>;

/** The whole body, the space just in front of it, the floor at its feet, or all that is within a punch of it. */
type Area = 'body' | 'front' | 'floor' | 'nearby';

type Painter = (pen: SKRSContext2D, figure: Figure) => void;

/** One frame of a fighter. Its boxes and points follow from the pose. */
export interface Step extends Tags {
  pose?: Posture;
  sound?: SoundName;
  /** The limb that is out: it is smeared, can be hit, and carries `blow`. */
  strike?: Strike;
  blow?: Blow;
  /** An itr that no limb carries. */
  touch?: Blow & { area: Area };
  intangible?: boolean;
  /** How a weapon is held. `angle` is in degrees above straight ahead. */
  weapon?: Partial<Wpoint> & { angle?: number; heavy?: boolean };
  grip?: Partial<Cpoint> & { joint: Joint };
  /** From the hand, or from the floor `ahead` pixels away. */
  spawn?: Partial<Opoint> & { ahead?: number };
  /** Drawn behind the figure, and over it. */
  aura?: Painter;
  effect?: Painter;
}

const BLOW_MARGIN = 8;
const FLOOR: Rect = { x: -14, y: -16, w: 40, h: 16 };
const NEARBY: Rect = { x: -44, y: -56, w: 88, h: 56 };
const RESTING_WEAPON_ANGLE = 22;

const spotAt = ([x, y]: Vec): Spot => ({ x: Math.round(x), y: Math.round(y) });

function areaOf({ joints }: Figure, area: Area): Rect {
  if (area === 'body')
    return boxAround([joints.head, joints.hip, joints.nearFoot, joints.farFoot], BLOW_MARGIN);
  if (area === 'front') return boxAround([joints.chest, [joints.chest[0] + 12, joints.hip[1]]], BLOW_MARGIN);
  return area === 'floor' ? FLOOR : NEARBY;
}

function itrsOf(figure: Figure, { strike, blow, touch }: Step): Frame['itr'] {
  const itrs = [];
  if (strike && blow) {
    // Fighters pass through each other, so a blow reaches from the trunk outward.
    itrs.push({
      ...boxAround([figure.joints.chest, ...jointsAlong(figure, strike.limb)], BLOW_MARGIN),
      ...blow,
    });
  }
  if (touch) {
    const { area, ...itr } = touch;
    itrs.push({ ...areaOf(figure, area), ...itr });
  }
  return itrs;
}

function wpointOf(
  { joints }: Figure,
  { angle = RESTING_WEAPON_ANGLE, heavy, ...rest }: Step['weapon'] = {},
): Frame['wpoint'] {
  if (!heavy) return { kind: 1, ...spotAt(joints.nearHand), weaponact: heldFrameAt(angle), ...rest };
  const { nearHand, farHand } = joints;
  const between: Vec = [(nearHand[0] + farHand[0]) / 2, Math.min(nearHand[1], farHand[1])];
  return { kind: 1, ...spotAt(between), weaponact: HEAVY_HELD_FRAME, cover: 1, ...rest };
}

function frameOf({ build, look, stance }: Actor, number: number, name: string, step: Step): Frame {
  const { pose, sound, strike, blow, touch, intangible, weapon, grip, spawn, aura, effect, ...tags } = step;
  const figure = rig(build, { ...stance, ...pose });
  const frame: Frame = {
    number,
    name,
    tags,
    sound,
    picture(pen) {
      if (strike && blow) drawSmear(pen, figure, strike, look.palette.glow);
      aura?.(pen, figure);
      drawFigure(pen, figure, look);
      effect?.(pen, figure);
    },
    itr: itrsOf(figure, { strike, blow, touch }),
    bdy: intangible ? [] : hurtboxesOf(figure, strike?.limb),
    wpoint: wpointOf(figure, weapon),
  };
  if (tags.state === State.standing) frame.bpoint = spotAt(figure.bones.near.head([8, -18]));
  if (grip) {
    const { joint, ...cpoint } = grip;
    frame.cpoint = { ...spotAt(figure.joints[joint]), ...cpoint };
  }
  if (spawn) {
    const { ahead, ...opoint } = spawn;
    frame.opoint = {
      kind: 1,
      ...spotAt(ahead === undefined ? figure.joints.nearHand : [ahead, 0]),
      ...opoint,
    };
  }
  return frame;
}

/** Frames numbered from `first` that share `shared`. Each leads to the one after it, and the last to `shared.next`. */
export type Run = [first: number, name: string, shared: Step & { next: number }, steps: Step[]];

export const framesOf = (actor: Actor, runs: Run[]): Frame[] =>
  runs.flatMap(([first, name, shared, steps]) =>
    steps.map((step, index) => {
      const next = nextInRun(first, index, steps.length, shared.next);
      return frameOf(actor, first + index, name, { ...shared, next, ...step });
    }),
  );

/** The wind-up, impact and follow-through of a strike, each with what else its frame needs. */
export function swing(
  { stance }: Actor,
  strike: Strike,
  windUp: Step,
  impact: Step,
  followThrough: Step,
): Step[] {
  const poses = posesOf(strike, stance);
  return [
    { pose: poses.windUp, ...windUp },
    { pose: poses.impact, strike, sound: 'swish', ...impact },
    { pose: poses.followThrough, ...followThrough },
  ];
}
