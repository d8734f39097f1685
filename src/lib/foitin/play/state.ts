import type { Facing } from '../../game/input';
import type { Pair, Player } from '../../game/player';
import type { Contact, Phase } from '../../game/ruleset';
import type { Kit } from '../kit';
import type { Move } from '../move';
import type { Room } from '../settings';
import type { Pad } from './pad';

export type Mode =
  | 'free'
  | 'pre-jump'
  | 'airborne'
  | 'landing'
  /** In a move that the player started. */
  | 'move'
  | 'hitstun'
  | 'blockstun'
  | 'launched'
  | 'down'
  | 'getup'
  | 'grabbed'
  | 'tech';

/** In a field that holds a move or a binding by its index. */
export const NONE = -1;

export interface Projectile {
  /** The move that let it loose. */
  source: number;
  x: number;
  y: number;
  facing: Facing;
  /** 1 on the tick that it appears. */
  age: number;
  hitsLeft: number;
  /** Ticks until it can hit again. */
  rest: number;
}

/** Distances are in thousandths of a pixel, and speeds are along the stage, not the facing. */
export interface Fighter {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** How far pushback will carry the fighter on the next tick. */
  slide: number;
  /** Whether the part of the slide that a wall stops goes to the opponent. */
  slideRebounds: boolean;
  facing: Facing;

  mode: Mode;
  /** How many more ticks a timed mode lasts. */
  left: number;
  /** The move or clip being played, and its tick. */
  move: number;
  tick: number;
  /** The clip that starts on the next tick. The tick of a contact still has the boxes that met. */
  nextClip: number;
  crouching: boolean;
  /** Which way along the stage the jump being prepared will go; 0 for straight up. */
  lean: number;
  /** In a flight that began as a jump, which passes through the opponent. */
  jumping: boolean;
  /** Whether this jump still has its attack. */
  hasAirAttack: boolean;
  /** Ticks of recovery owed on landing. */
  landing: number;

  /** What started the move under way, and what move that cancelled. */
  binding: number;
  cancelled: number;
  /** Whether the move ends on landing. */
  isAirMove: boolean;
  /** How many of the move's hits can land no more. */
  hitsSpent: number;
  connected: boolean;
  /** Whether the move is a throw that has caught someone, after which it is all recovery. */
  hasGrabbed: boolean;
  /** The throw whose victim is being held, and which of its hits grabbed. */
  holding: number;
  holdingHit: number;

  /** Hits taken since the fighter was last out of stun. */
  combo: number;
  /** How many more hits can land before the floor. */
  juggles: number;
  /** How many more ticks a grab can be escaped on. */
  techLeft: number;

  health: number;
  meter: number;
  look: number;
  flash: number;

  /** What the tick just played was spent on. */
  phase: Phase;
  invulnerable: number;
  started: number;

  projectiles: Projectile[];
  pad: Pad;
}

export interface State {
  fighters: Pair<Fighter>;
  /** Ticks played, hitstop left out. */
  clock: number;
  /** Ticks of hitstop to come, and whether the tick just played was one. */
  hitstop: number;
  frozen: boolean;
  /** Which way player 2 is from player 1. It is remembered, for when they share an x. */
  side: Facing;
  /** Whether the pushboxes were able to meet on the last tick, so that neither can have passed the other. */
  solid: boolean;
  /** Never changed in place, so copies share it. */
  contacts: readonly Contact[];
}

/** What stays the same through a take. */
export interface Rules extends Room {
  kits: Pair<Kit>;
  startHealth: Pair<number>;
  /** The least distance between the pivots. */
  touching: number;
}

export const NO_CONTACTS: readonly Contact[] = [];

export const reverse = (facing: Facing): Facing => -facing as Facing;

export const towardOpponent = (state: State, player: Player): Facing =>
  player === 0 ? state.side : reverse(state.side);

/** Under the effect of an attack. */
export const isStunned = ({ mode }: Fighter): boolean =>
  mode !== 'free' && mode !== 'move' && mode !== 'airborne' && mode !== 'pre-jump' && mode !== 'landing';

/** Changes mode, and drops whatever belonged to the move under way. */
export function enter(fighter: Fighter, mode: Mode, left: number): void {
  fighter.mode = mode;
  fighter.left = left;
  fighter.binding = fighter.cancelled = fighter.holding = NONE;
  fighter.isAirMove = fighter.connected = fighter.hasGrabbed = false;
  fighter.hitsSpent = fighter.holdingHit = fighter.techLeft = 0;
}

/** Makes this tick the first of a move or clip. */
export function play(fighter: Fighter, move: Move): void {
  fighter.move = move.index;
  fighter.tick = 1;
}
