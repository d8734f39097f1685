import { DOWN, LEFT, RIGHT, UP } from '../../game/input';
import { ObjectType } from '../files/data';
import { Fall, ItrKind, Pose, State, WeaponPose } from '../model/names';
import { begin } from './attacks';
import { report } from './conduct';
import { goTo, NOBODY, restartAt, whole, type Entity } from './entity';
import { grab } from './grabs';
import { hit } from './hit';
import { reflect } from './hit-object';
import { rest } from './impact';
import type { Touch } from './touches';
import { injure } from './vitals';
import { dropWeapon, knockHeavyLoose, take } from './weapons';
import { restLeft, type World } from './world';

const SUPER_PUNCH_MARK_TICKS = 3;

/** An obstacle only stops those who are more than this far from its middle. */
const OBSTACLE_CORE = { x: 5, z: 2 };

const LIFT = { floor: -2, speed: -6, gain: 3, heavyGain: 2.3 };
const FLOAT_DRAG = 1.07;
const WHIRL_PULL = { x: 1, z: 0.5 };

function pickUp(world: World, { attacker, victim: weapon, itr }: Touch): void {
  const isHeavy = weapon.frame.state === State.heavyResting;
  const isBusy = attacker.weapon !== NOBODY && (!isHeavy || attacker.grip === ObjectType.heavyWeapon);
  if (isBusy || weapon.holder !== NOBODY) return;
  dropWeapon(world, attacker);
  take(attacker, weapon, weapon.form.type);
  if (itr.kind === ItrKind.pickUp) begin(world, attacker, isHeavy ? Pose.pickHeavy : Pose.pickLight);
}

function startHealing({ attacker, victim, blow }: Touch): void {
  victim.healing = blow.injury;
  goTo(attacker, blow.dvx);
  attacker.x = victim.x;
  attacker.z = victim.z + 1;
}

function obstruct({ attacker: obstacle, victim }: Touch): void {
  const dx = whole(obstacle.x) - whole(victim.x);
  const dz = whole(obstacle.z) - whole(victim.z);
  if (Math.abs(dx) > OBSTACLE_CORE.x) victim.barred |= dx > 0 ? RIGHT : LEFT;
  if (Math.abs(dz) > OBSTACLE_CORE.z) victim.barred |= dz > 0 ? DOWN : UP;
}

function shield(world: World, touch: Touch): void {
  const { attacker, victim } = touch;
  const { state } = victim.frame;
  if (victim.form.type === ObjectType.projectile) return reflect(world, touch);
  if (victim.form.isCharacter || state === State.lightThrown || state === State.heavyInAir) hit(world, touch);
  if (victim.form.isCharacter) injure(world, attacker, attacker.hp, 0);
}

const isLiftable = ({ form }: Entity): boolean => form.isCharacter || (form.isWeapon && form.rules.liftable);

function lift(victim: Entity): void {
  const { form, frame } = victim;
  if (victim.y >= LIFT.floor) victim.vy = LIFT.speed;
  else if (victim.vy > LIFT.speed)
    victim.vy -= form.type === ObjectType.heavyWeapon ? LIFT.heavyGain : LIFT.gain;
  const isTumbling = frame.state === State.lightInAir || frame.state === State.heavyInAir;
  if (form.isWeapon && !isTumbling) goTo(victim, WeaponPose.inAir);
}

function float(world: World, touch: Touch): void {
  const { attacker, victim } = touch;
  if (!isLiftable(victim)) return;
  if (!victim.floated) report(world, attacker, victim, { stun: 'knockdown', detail: null, damage: 0 }, touch);
  victim.floated = true;
  victim.vx /= FLOAT_DRAG;
  victim.vz /= FLOAT_DRAG;
  if (victim.form.isCharacter) goTo(victim, Pose.fallBackward + Fall.level);
  lift(victim);
}

function whirl({ attacker, victim }: Touch): void {
  if (!isLiftable(victim)) return;
  victim.vx += victim.x > attacker.x ? -WHIRL_PULL.x : WHIRL_PULL.x;
  victim.vz += victim.z > attacker.z ? -WHIRL_PULL.z : WHIRL_PULL.z;
  lift(victim);
}

function freeze(world: World, touch: Touch): void {
  const { attacker, victim, blow } = touch;
  if (!victim.form.isCharacter) return whirl(touch);
  injure(world, victim, blow.injury);
  restartAt(victim, Pose.frozen);
  rest(world, attacker, victim, blow.vrest);
  knockHeavyLoose(world, victim, attacker);
  report(world, attacker, victim, { stun: 'hitstun', detail: null, damage: blow.injury }, touch);
}

const isGrab = ({ itr }: Touch): boolean => itr.kind === ItrKind.grab || itr.kind === ItrKind.grabStunned;

const hasNearerRival = (touch: Touch, touches: readonly Touch[]): boolean =>
  touches.some((rival) => rival.victim === touch.victim && isGrab(rival) && rival.distance < touch.distance);

function resolve(world: World, touch: Touch, touches: readonly Touch[]): void {
  switch (touch.itr.kind) {
    case ItrKind.grabStunned:
    case ItrKind.grab:
      if (!hasNearerRival(touch, touches)) grab(world, touch);
      return;
    case ItrKind.pickUp:
    case ItrKind.rollingPickUp:
      return pickUp(world, touch);
    case ItrKind.superPunchMark:
      touch.victim.superPunchMark = SUPER_PUNCH_MARK_TICKS;
      return;
    case ItrKind.heal:
      return startHealing(touch);
    case ItrKind.shield:
      return shield(world, touch);
    case ItrKind.float:
    case ItrKind.keepFloating:
      return float(world, touch);
    case ItrKind.obstacle:
      return obstruct(touch);
    case ItrKind.whirlwind:
      return whirl(touch);
    case ItrKind.freeze:
      return freeze(world, touch);
    default:
      return hit(world, touch);
  }
}

/** A weapon or projectile that has been hit on this tick loses its own touches on characters. */
const wasStruckFirst = (world: World, { attacker, victim }: Touch): boolean =>
  attacker.struckOn === world.tick && victim.form.isCharacter;

/** Characters go first, so a well-timed punch beats a ball. */
export function resolveTouches(world: World, touches: readonly Touch[]): void {
  for (const byCharacters of [true, false]) {
    for (const touch of touches) {
      const { attacker, victim } = touch;
      if (attacker.form.isCharacter !== byCharacters || attacker.gone || wasStruckFirst(world, touch))
        continue;
      // An earlier itr of the same attacker may have started the rest.
      if (restLeft(world, attacker, victim) === 0) resolve(world, touch, touches);
    }
  }
}
