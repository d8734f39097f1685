import { ObjectType, type Itr, type Strength } from '../files/data';
import type { Area, Reach } from '../model/frame';
import { Id } from '../model/ids';
import { Effect, ItrKind, Pose, State } from '../model/names';
import { NOBODY, whole, type Entity } from './entity';
import { across, ATTACK } from './pad';
import { inSlot, NOTHING, restLeft, tossCoin, type World } from './world';

/** An itr of one object overlapping a bdy of another. */
export interface Touch {
  attacker: Entity;
  victim: Entity;
  itr: Itr;
  /** The itr's own values, or for a held weapon those of its strength list. */
  blow: Omit<Strength, 'entry'>;
  /** From the attacker, or its holder, to the victim, in x. */
  distance: number;
  /** The middle of the overlap. */
  x: number;
  y: number;
}

/** An itr's fall must be above this to touch a falling body or shift a heavy weapon. */
export const WEAK_FALL = 40;

const MOST_TOUCHES = 20;
const FARTHEST_VICTIM = 1000;

const leftEdge = ({ x, facing }: Entity, area: Area): number =>
  facing === 1 ? whole(x) + area.back : whole(x) - area.front;

export const rectOf = (entity: Entity, area: Area): { x: number; y: number; w: number; h: number } => ({
  x: leftEdge(entity, area),
  y: whole(entity.y) + area.top,
  w: area.front - area.back,
  h: area.bottom - area.top,
});

/** Boxes that only share an edge do not meet. */
function bodyMet(attacker: Entity, reach: Reach, victim: Entity): Area | null {
  if (Math.abs(whole(attacker.z) - whole(victim.z)) >= reach.depth) return null;
  const left = leftEdge(attacker, reach);
  const rise = whole(attacker.y) - whole(victim.y);
  const { bodies } = victim.frame;
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index];
    const gap = leftEdge(victim, body) - left;
    const meetsAcross = gap < reach.front - reach.back && -gap < body.front - body.back;
    if (meetsAcross && reach.top + rise < body.bottom && body.top < reach.bottom + rise) return body;
  }
  return null;
}

function isSparedAsTeammate(attacker: Entity, victim: Entity, { kind, effect }: Itr): boolean {
  if (attacker.team === 0 || attacker.team !== victim.team) return false;
  if (kind === ItrKind.thrownBody || kind === ItrKind.heal || kind === ItrKind.obstacle) return false;
  const { form, frame } = victim;
  if (frame.state === State.frozen || form.isWeapon || form.rules.column) return false;
  if (kind === ItrKind.heldWeapon) return true;
  if (frame.state === State.caught || (kind === ItrKind.shield && !form.isCharacter)) return false;
  if (attacker.frame.state === State.burning && effect !== Effect.flame && effect !== Effect.explosion)
    return false;
  const meetsBall = attacker.form.isCharacter && form.type === ObjectType.projectile;
  return !(meetsBall && attacker.facing !== victim.facing);
}

function isImmuneToEffect(attacker: Entity, { form, frame }: Entity, effect: number): boolean {
  const isAlight = frame.state === State.burning || frame.state === State.fireRun;
  switch (effect) {
    case Effect.fire:
      return frame.state === State.burning && attacker.frame.state === State.fireRun;
    case Effect.objectsOnly:
      return form.isCharacter;
    case Effect.spreadingFire:
      return isAlight || !form.isCharacter;
    case Effect.flame:
      return isAlight;
    case Effect.iceColumn:
      return form.isCharacter && frame.number >= Pose.frozen && frame.number <= Pose.thawing;
    default:
      return false;
  }
}

function isImmuneById(attacker: Entity, victim: Entity, kind: number): boolean {
  if (victim.form.id === Id.iceBall) return attacker.form.rules.freezable && kind !== ItrKind.shield;
  if (!victim.form.rules.column || !attacker.form.rules.column) return false;
  // Each column's frames are a run of ten: it rises in the first and stands in the sixth.
  return !(attacker.frame.number % 10 === 0 && victim.frame.number % 10 === 5);
}

/** What each kind of itr is looking for. */
function suitsKind(attacker: Entity, victim: Entity, kind: number): boolean {
  const { form, frame } = victim;
  switch (kind) {
    case ItrKind.grabStunned: {
      const way = across(attacker.pad.held);
      return form.isCharacter && frame.state === State.stunned && way * (victim.x - attacker.x) > 0;
    }
    case ItrKind.pickUp:
    case ItrKind.rollingPickUp:
      if (form.isCharacter) return false;
      if (frame.state === State.lightResting) return attacker.weapon === NOBODY;
      return frame.state === State.heavyResting && kind === ItrKind.pickUp;
    case ItrKind.grab:
    case ItrKind.superPunchMark:
    case ItrKind.heal:
      return form.isCharacter;
    case ItrKind.thrownBody:
      return victim.slot !== attacker.thrower;
    case ItrKind.keepFloating:
      return victim.floated;
    case ItrKind.attack:
    case ItrKind.heldWeapon:
    case ItrKind.shield:
    case ItrKind.float:
    case ItrKind.obstacle:
    case ItrKind.whirlwind:
    case ItrKind.freeze:
      return true;
    default:
      return false;
  }
}

const isPickUp = (kind: number): boolean => kind === ItrKind.pickUp || kind === ItrKind.rollingPickUp;

function isOutOfReach(world: World, attacker: Entity, victim: Entity, kind: number, fall: number): boolean {
  const { state } = victim.frame;
  if (victim.blink !== 0 && kind !== ItrKind.heal && kind !== ItrKind.obstacle) return true;
  if (state === State.falling && fall <= WEAK_FALL)
    return kind !== ItrKind.float && kind !== ItrKind.keepFloating;
  if (state === State.lightResting && (attacker.form.isCharacter || attacker.holder !== NOBODY)) {
    return !isPickUp(kind) && kind !== ItrKind.float;
  }
  return inSlot(world, victim.captor)?.frame.hold?.hurtable === 0;
}

function canTouch(world: World, attacker: Entity, victim: Entity, itr: Itr, blow: Touch['blow']): boolean {
  return (
    victim.slot !== attacker.holder &&
    victim.slot !== attacker.weapon &&
    suitsKind(attacker, victim, itr.kind) &&
    !isSparedAsTeammate(attacker, victim, itr) &&
    !isOutOfReach(world, attacker, victim, itr.kind, blow.fall) &&
    !isImmuneToEffect(attacker, victim, blow.effect) &&
    !isImmuneById(attacker, victim, itr.kind) &&
    restLeft(world, attacker, victim) === 0
  );
}

function touchOf(world: World, attacker: Entity, reach: Reach, victim: Entity, body: Area): Touch | null {
  const { itr } = reach;
  const holder = inSlot(world, attacker.holder);
  const entry = holder?.frame.wpoint?.attacking;
  const blow = itr.kind === ItrKind.heldWeapon ? entry && attacker.form.strengths.get(entry) : itr;
  if (!blow || !canTouch(world, attacker, victim, itr, blow)) return null;

  const [a, b] = [rectOf(attacker, reach), rectOf(victim, body)];
  return {
    attacker,
    victim,
    itr,
    blow,
    distance: Math.abs(whole((holder ?? attacker).x) - whole(victim.x)),
    x: (Math.max(a.x, b.x) + Math.min(a.x + a.w, b.x + b.w)) / 2,
    y: (Math.max(a.y, b.y) + Math.min(a.y + a.h, b.y + b.h)) / 2,
  };
}

const takesOneVictim = ({ itr, blow }: Touch): boolean =>
  blow.vrest === 0 && itr.kind !== ItrKind.grabStunned && !isPickUp(itr.kind);

function nearer(world: World, best: Touch | null, touch: Touch): Touch | null {
  if (touch.distance >= FARTHEST_VICTIM) return best;
  if (!best || touch.distance < best.distance) return touch;
  return touch.distance === best.distance && tossCoin(world) ? touch : best;
}

/** Walking, punching and falling all carry itrs that seldom have anything to do. */
function isDormant(attacker: Entity, kind: number): boolean {
  if (kind === ItrKind.grabStunned) return across(attacker.pad.held) === 0;
  if (kind === ItrKind.thrownBody) return attacker.throwInjury <= 0;
  return isPickUp(kind) && !(attacker.pad.struck & ATTACK);
}

function touchesBy(world: World, attacker: Entity): readonly Touch[] {
  const { entities } = world;
  const { reaches, reachSpan } = attacker.frame;
  let touches: readonly Touch[] = NOTHING;
  let nearest: Touch | null = null;
  for (let place = 0; place < reaches.length; place++) {
    const reach = reaches[place];
    if (isDormant(attacker, reach.kind)) continue;
    for (let index = 0; index < entities.length; index++) {
      const victim = entities[index];
      const { bodySpan } = victim.frame;
      if (bodySpan === 0 || victim === attacker || victim.gone) continue;
      if (Math.abs(victim.x - attacker.x) > reachSpan + bodySpan + 1) continue;
      const body = bodyMet(attacker, reach, victim);
      const touch = body && touchOf(world, attacker, reach, victim, body);
      if (!touch) continue;
      if (takesOneVictim(touch)) nearest = nearer(world, nearest, touch);
      else if (touches.length < MOST_TOUCHES) touches = [...touches, touch];
    }
  }
  return nearest ? [...touches, nearest] : touches;
}

/** Every touch of the tick, from one snapshot of frames, which is why two punches on one tick both land. */
export function collectTouches(world: World): readonly Touch[] {
  let all: Touch[] | null = null;
  for (let index = 0; index < world.entities.length; index++) {
    const attacker = world.entities[index];
    if (attacker.frame.reachSpan === 0 || attacker.arest > 0 || attacker.gone) continue;
    const touches = touchesBy(world, attacker);
    if (touches.length > 0) (all ??= []).push(...touches);
  }
  return all ?? NOTHING;
}
