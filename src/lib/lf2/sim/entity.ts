import type { Facing } from '../../game/input';
import type { Player } from '../../game/player';
import type { Form } from '../model/form';
import type { Frame } from '../model/frame';
import { FULL_HP, FULL_MP } from '../model/names';
import { NO_KEYS, type Pad } from './pad';

/** The players' fighters have the first two slots. */
export const FIGHTERS = 2;

/** In place of a slot. */
export const NOBODY = -1;

/** The attacker cannot touch the object in slot `victim` before tick `until`. */
interface Rest {
  victim: number;
  until: number;
}

/** What a character is while it wears another form, and how it gets its own back. */
interface Guise {
  own: Form;
  /** For a fusion, the tick on which it splits. Null for a copied form, which lasts. */
  until: number | null;
}

const NO_RESTS: readonly Rest[] = [];

/** Anything on the stage. All share one shape, and name each other by slot, so that a copy is shallow. */
export class Entity {
  slot: number;
  form: Form;
  frame: Frame;
  /** The frame at the last step of the clock. Any other starts from age 0. */
  seen: Frame | null = null;
  age = 0;
  /** Deleted, and to be swept away at the end of the tick. */
  gone = false;
  pad: Pad = NO_KEYS;

  x = 0;
  y = 0;
  z = 0;
  vx = 0;
  vy = 0;
  vz = 0;
  facing: Facing = 1;
  /** The directions, as input bits, in which an obstacle stops the next step. */
  barred = 0;
  /** Where it is in the cycle of walking or running. */
  stride = 0;

  /** 0 is hostile to all. */
  team = 0;
  /** Whose contacts these count as, and under which move's name. */
  owner: Player | null = null;
  move = '';

  hp = FULL_HP;
  darkHp = FULL_HP;
  mp = FULL_MP;
  durability = 0;
  healing = 0;
  angelHealing = 0;

  /** Hit freeze: positive for an attacker, negative for a victim, who shakes. */
  lag = 0;
  /** Knock-back that waits for the lag to end, summed over `hits`. */
  pushX = 0;
  pushY = 0;
  hits = 0;
  fall = 0;
  guard = 0;
  /** The room can switch off the armour that an id has. */
  armoured = true;
  arest = 0;
  /** Never changed in place, so copies share it. */
  rests = NO_RESTS;
  /** Invulnerable unless 0, and invisible if negative. */
  blink = 0;
  /** The last tick on which a weapon or projectile was hit. */
  struckOn = 0;
  superPunchMark = 0;
  defendLock = 0;

  weapon = NOBODY;
  /** The type that the weapon is held as. */
  grip = 0;
  holder = NOBODY;
  captive = NOBODY;
  captor = NOBODY;
  grabTimer = 0;
  grabbedOn = 0;
  thrower = NOBODY;
  /** Paid on landing. */
  throwInjury = 0;
  floated = false;
  /** Whom it chases, and who last deflected it. */
  target = NOBODY;
  deflector = NOBODY;

  copiedForm: Form | null = null;
  guise: Guise | null = null;
  picOffset = 0;

  constructor(slot: number, form: Form, frame: Frame) {
    this.slot = slot;
    this.form = form;
    this.frame = frame;
  }

  /** Field by field, which is several times faster than `Object.assign`. The dummy and searches copy on every tick. */
  copy(): Entity {
    const copy = new Entity(this.slot, this.form, this.frame);
    copy.seen = this.seen;
    copy.age = this.age;
    copy.gone = this.gone;
    copy.x = this.x;
    copy.y = this.y;
    copy.z = this.z;
    copy.vx = this.vx;
    copy.vy = this.vy;
    copy.vz = this.vz;
    copy.facing = this.facing;
    copy.barred = this.barred;
    copy.stride = this.stride;
    copy.team = this.team;
    copy.owner = this.owner;
    copy.move = this.move;
    copy.hp = this.hp;
    copy.darkHp = this.darkHp;
    copy.mp = this.mp;
    copy.durability = this.durability;
    copy.healing = this.healing;
    copy.angelHealing = this.angelHealing;
    copy.lag = this.lag;
    copy.pushX = this.pushX;
    copy.pushY = this.pushY;
    copy.hits = this.hits;
    copy.fall = this.fall;
    copy.guard = this.guard;
    copy.armoured = this.armoured;
    copy.arest = this.arest;
    copy.rests = this.rests;
    copy.blink = this.blink;
    copy.struckOn = this.struckOn;
    copy.superPunchMark = this.superPunchMark;
    copy.defendLock = this.defendLock;
    copy.weapon = this.weapon;
    copy.grip = this.grip;
    copy.holder = this.holder;
    copy.captive = this.captive;
    copy.captor = this.captor;
    copy.grabTimer = this.grabTimer;
    copy.grabbedOn = this.grabbedOn;
    copy.thrower = this.thrower;
    copy.throwInjury = this.throwInjury;
    copy.floated = this.floated;
    copy.target = this.target;
    copy.deflector = this.deflector;
    copy.copiedForm = this.copiedForm;
    copy.guise = this.guise;
    copy.picOffset = this.picOffset;
    if (isFighter(this)) copy.pad = this.pad.copy();
    return copy;
  }
}

export const isFighter = (entity: Entity): boolean => entity.slot < FIGHTERS;

/** Boxes, ground tests and drawing use whole pixels, cut toward zero. */
export const whole = Math.trunc;

export const isGrounded = (entity: Entity): boolean => entity.y > -1;

export const reversed = (facing: Facing): Facing => (facing === 1 ? -1 : 1);

export function turn(entity: Entity): void {
  entity.facing = reversed(entity.facing);
}

export function halt(entity: Entity): void {
  entity.vx = entity.vy = entity.vz = 0;
}

/** Where the data lacks the frame, a character stands and anything else is deleted. */
export function goTo(entity: Entity, number: number): void {
  const frame = entity.form.frames[number];
  if (frame) entity.frame = frame;
  else if (entity.form.isCharacter) entity.frame = entity.form.idle;
  else entity.gone = true;
}

/** As `goTo`, but restarts the frame even if it is the one showing. */
export function restartAt(entity: Entity, number: number): void {
  goTo(entity, number);
  entity.age = 0;
}

/** As `goTo`, for the fields in which a negative frame number also turns the object. */
export function goToSigned(entity: Entity, number: number): void {
  if (number < 0) turn(entity);
  goTo(entity, Math.abs(number));
}

/** Where on the stage a point of the current picture is. */
export const pointX = (entity: Entity, point: { x: number }): number =>
  whole(entity.x) + entity.facing * (point.x - entity.frame.centerx);

export const pointY = (entity: Entity, point: { y: number }): number =>
  whole(entity.y) + point.y - entity.frame.centery;

/** Moves an object so that a point of its picture lies at (x, y). */
export function pin(entity: Entity, point: { x: number; y: number }, x: number, y: number): void {
  entity.x = x - entity.facing * (point.x - entity.frame.centerx);
  entity.y = y - (point.y - entity.frame.centery);
}

/** Puts something held a pixel in front of its holder or behind, at the same height on screen. */
export function layer(entity: Entity, holder: Entity, inFront: boolean): void {
  const step = inFront ? 1 : -1;
  entity.z = whole(holder.z) + step;
  entity.y -= step;
}

export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;

export function towardZero(value: number): number {
  if (value > 1) return value - 1;
  return value < -1 ? value + 1 : 0;
}
