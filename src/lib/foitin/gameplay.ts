import * as z from 'zod/mini';
import { MAX_BUTTONS } from '../game/input';
import { LIMITS } from '../game/limits';
import * as value from './values';
import { DEFAULTS } from './values';

/*
 * All of a character that can change an outcome, as links carry it. A value equal to its default is left out, so
 * that a new optional field changes no character's hash. Moves are named by their place in `moves`.
 */

const or = z._default;
const flag = or(z.boolean(), false);
const moveIndex = value.whole(0, LIMITS.moves - 1);

/** `[ticks, value]` pairs from tick 1. */
const runsOf = <T extends z.ZodMiniType>(entry: T) =>
  or(z.array(z.tuple([value.tick, entry])).check(z.maxLength(LIMITS.moveTicks)), []);

const hit = z.object({
  /** The hit takes the ticks after the one before it, up to this. */
  last: value.tick,
  damage: or(value.points, 0),
  hitstun: or(value.ticks, 0),
  blockstun: or(value.ticks, 0),
  pushback: or(value.speed, 0),
  knockdown: flag,
  tears: flag,
  guard: or(z.enum(value.GUARDS), 'mid'),
  hitstop: or(value.ticks, 0),
  chip: or(value.points, 0),
  meterGain: or(value.points, 0),
  counterDamage: or(value.points, 0),
  counterStun: or(value.ticks, 0),
  launch: z.optional(value.velocity),
  juggles: or(value.juggleLimit, DEFAULTS.juggleLimit),
});

const projectile = z.object({
  tick: value.tick,
  move: moveIndex,
  velocity: value.velocity,
  offset: or(value.offset, [0, 0]),
  /** Its move's total if absent. */
  lifetime: z.optional(value.tick),
  hits: or(value.hitCount, 1),
  interval: or(value.tick, DEFAULTS.projectileInterval),
});

const grab = z.object({
  techWindow: or(value.ticks, 0),
  release: or(value.ticks, 0),
  move: z.optional(moveIndex),
  swapsSides: flag,
});

const move = z.object({
  name: value.name,
  total: value.tick,
  loop: flag,
  hurtboxes: runsOf(value.rects),
  /** Only those that can really hit. */
  hitboxes: runsOf(value.rects),
  invuln: runsOf(z.array(z.enum(value.ATTACK_KINDS))),
  hits: or(z.array(hit).check(z.maxLength(value.MOST_HITS)), []),
  cancels: or(z.array(moveIndex).check(z.maxLength(LIMITS.moves)), []),
  cancelWindow: or(value.ticks, DEFAULTS.cancelWindow),
  dx: or(value.path, []),
  dy: or(value.path, []),
  cost: or(value.points, 0),
  landing: z.optional(value.ticks),
  projectile: z.optional(projectile),
  grab: z.optional(grab),
});

const binding = z.object({
  move: moveIndex,
  /** A bit for each of the character's buttons. */
  buttons: value.whole(1, (1 << MAX_BUTTONS) - 1),
  air: flag,
  /** A normal's numpad direction; 0 for the plain button. */
  direction: or(value.whole(0, 9), 0),
  motion: z.optional(value.motion),
  charge: z.optional(value.chargeTicks),
  window: or(value.motionWindow, DEFAULTS.motionWindow),
});

export const gameplaySchema = z.object({
  health: value.health,
  walkSpeed: value.walkSpeed,
  backSpeed: value.walkSpeed,
  jumpVelocity: value.jumpVelocity,
  jumpSpeed: z.optional(value.walkSpeed),
  gravity: or(value.gravity, DEFAULTS.gravity),
  pushbox: or(value.pushbox, DEFAULTS.pushbox),
  preJump: or(value.ticks, 0),
  landing: or(value.ticks, 0),
  scaling: or(value.scaling, []),
  meter: or(value.points, 0),
  meterBars: or(value.meterBars, 1),
  looks: or(z.array(value.name).check(z.minLength(1), z.maxLength(value.MOST_LOOKS)), [value.BASE_LOOK]),
  tearBelow: or(value.share, 0),
  bands: flag,
  buttons: z.array(value.name).check(z.maxLength(MAX_BUTTONS)),
  bindings: z.array(binding).check(z.maxLength(value.MOST_BINDINGS)),
  forwardDash: z.optional(moveIndex),
  backDash: z.optional(moveIndex),
  clips: or(z.partialRecord(z.enum(value.OPTIONAL_CLIPS), moveIndex), {}),
  /** The required clips come first, in their order. */
  moves: z.array(move).check(z.minLength(value.REQUIRED_CLIPS.length), z.maxLength(LIMITS.moves)),
});

export type Gameplay = z.output<typeof gameplaySchema>;
export type MoveData = z.output<typeof move>;
export type HitData = z.output<typeof hit>;

/** The same, with defaults left out. */
export type CompactGameplay = z.input<typeof gameplaySchema>;
export type CompactMove = z.input<typeof move>;
export type CompactHit = z.input<typeof hit>;
export type CompactBinding = z.input<typeof binding>;

export type Runs<T> = [ticks: number, value: T][];
export type RectData = [x: number, y: number, w: number, h: number];
