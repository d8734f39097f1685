import { ObjectType } from '../files/data';
import { Id } from '../model/ids';
import { BallPose, Effect, State, WeaponPose } from '../model/names';
import { goTo, halt, isGrounded, NOBODY, restartAt, whole, type Entity } from './entity';
import { HIT_LAG, knockBack, launch, push, pushDirection, rest, SHATTERING } from './impact';
import { WEAK_FALL, type Touch } from './touches';
import { LAST_HEAVY_TUMBLE, LAST_LIGHT_TUMBLE } from './weapons';
import { between, inSlot, playSound, startRest, type World } from './world';

/** For how long a struck weapon cannot hurt whoever struck it. */
const HARMLESS = { heavyStrong: 19, heavyWeak: 3, bouncy: 30 };

const HEAD_ON_RETURN = 0.55;
const BATTED = { factor: 2.5, least: 10 };

/** A hostage's first bdy has this plus the frame that frees it as its kind. */
const HOSTAGE_KIND = 1000;
const HOSTAGE_TEAM = 1;

const strikerOf = (world: World, attacker: Entity): Entity => inSlot(world, attacker.holder) ?? attacker;

/** A struck object changes sides, and what it hits from now on counts for the move that struck it. */
function winOver(world: World, { attacker, victim }: Touch): void {
  victim.struckOn = world.tick;
  if (victim.holder !== NOBODY) return;
  victim.team = attacker.team;
  victim.owner = attacker.owner;
  victim.move = attacker.move;
  victim.target = NOBODY;
}

function tumble(world: World, weapon: Entity, lastFrame: number): void {
  weapon.frame = weapon.form.frames[between(world, 0, lastFrame)] ?? weapon.form.idle;
}

function hitHeavy(world: World, touch: Touch): void {
  const { attacker, victim: weapon, blow } = touch;
  const isStrong = blow.fall > WEAK_FALL;
  weapon.facing = attacker.facing;
  if (isStrong) {
    push(weapon, whole(blow.dvx / 2) * pushDirection(touch));
    launch(weapon, whole(blow.dvy / 2));
  }
  if (isStrong || blow.effect === Effect.objectsOnly || !isGrounded(weapon))
    tumble(world, weapon, LAST_HEAVY_TUMBLE);
  else goTo(weapon, WeaponPose.heavyResting);
  startRest(world, weapon, strikerOf(world, attacker), isStrong ? HARMLESS.heavyStrong : HARMLESS.heavyWeak);
}

/** How hard a ball or bottle leaves: never slower than it would bounce off, and much faster off a bat. */
function returnSpeed(touch: Touch): number {
  const { attacker, victim } = touch;
  let speed = knockBack(touch);
  const bounced = -victim.vx * HEAD_ON_RETURN;
  if (speed * bounced > 0 && Math.abs(speed) < Math.abs(bounced)) speed = bounced;
  if (!attacker.form.rules.bats || attacker.holder === NOBODY) return speed;
  return Math.sign(speed) * Math.max(BATTED.least, Math.abs(speed) * BATTED.factor);
}

function hitWeapon(world: World, touch: Touch): void {
  const { attacker, victim: weapon, blow } = touch;
  const { form } = weapon;
  weapon.durability = blow.bdefend === SHATTERING ? -1 : weapon.durability - blow.injury;
  playSound(world, form, form.art?.hitSound);
  winOver(world, touch);
  if (weapon.holder !== NOBODY) return;
  weapon.lag = -HIT_LAG;
  if (form.type === ObjectType.heavyWeapon) return hitHeavy(world, touch);

  const isBouncy = form.type !== ObjectType.lightWeapon;
  push(weapon, isBouncy ? returnSpeed(touch) : knockBack(touch));
  launch(weapon, blow.dvy);
  tumble(world, weapon, LAST_LIGHT_TUMBLE);
  if (isBouncy) startRest(world, weapon, strikerOf(world, attacker), HARMLESS.bouncy);
}

function stopBall(world: World, touch: Touch, frame: number): void {
  const { attacker, victim: ball } = touch;
  winOver(world, touch);
  halt(ball);
  ball.deflector = strikerOf(world, attacker).slot;
  restartAt(ball, frame);
}

/** The frame that a hit sends a projectile to, or null if it flies on. */
function ballReaction({ attacker, victim, blow }: Touch): number | null {
  const by = attacker.frame.state;
  if (victim.frame.state === State.ballUnstoppable) return by === State.ballUnstoppable ? BallPose.hit : null;
  if (victim.frame.state === State.ballPiercing) {
    return by === State.ballUnstoppable || by === State.ballPiercing ? BallPose.hit : null;
  }
  const isParried = attacker.form.isCharacter || attacker.holder !== NOBODY;
  const isBurnt = blow.effect === Effect.fire || blow.effect === Effect.spreadingFire;
  return isParried && !isBurnt ? BallPose.rebounding : BallPose.hit;
}

function hitBall(world: World, touch: Touch): void {
  const { attacker, victim: ball, blow } = touch;
  let frame = ballReaction(touch);
  ball.hp -= blow.injury;
  if (frame === null) return;
  const { state } = ball.frame;
  const areEqual =
    state === attacker.frame.state && (state === State.ballUnstoppable || state === State.ballPiercing);
  if (areEqual) {
    halt(attacker);
    restartAt(attacker, BallPose.hit);
  }

  const { freezesBallsInto } = attacker.form.rules;
  const iceBall = attacker.form.pack.get(Id.iceBall);
  if (freezesBallsInto !== null && ball.form.rules.freezable && iceBall) {
    ball.form = iceBall;
    frame = freezesBallsInto;
  }
  playSound(world, ball.form, ball.form.art?.hitSound);
  ball.lag = -HIT_LAG;
  stopBall(world, touch, frame);
}

/** A shield (itr kind 9) meeting a projectile. */
export function reflect(world: World, touch: Touch): void {
  const { attacker: shield, victim: ball, blow } = touch;
  stopBall(
    world,
    touch,
    ball.frame.state === State.ballUnstoppable ? BallPose.vanishing : BallPose.rebounding,
  );
  shield.lag = -HIT_LAG;
  rest(world, shield, ball, blow.vrest);
}

export function hitObject(world: World, touch: Touch): void {
  const { victim, blow } = touch;
  const { form, frame } = victim;
  if (form.isWeapon) return hitWeapon(world, touch);
  if (form.type === ObjectType.projectile) return hitBall(world, touch);
  victim.lag = -HIT_LAG;
  if (form.rules.hostage && frame.firstBodyKind > HOSTAGE_KIND) {
    victim.team = HOSTAGE_TEAM;
    goTo(victim, frame.firstBodyKind - HOSTAGE_KIND);
  } else victim.hp -= blow.injury;
}
