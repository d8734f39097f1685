import { ObjectType } from '../files/data';
import { Fall, Pose, State, WeaponPose } from '../model/names';
import { reportAftermath } from './conduct';
import { clamp, goTo, halt, restartAt, turn, type Entity } from './entity';
import { injure } from './vitals';
import { playSound, type World } from './world';

const LANDING_DRAG = 3;
const BODY = { softVy: 11, softVx: 9, bounceVy: -3.5, bounceVx: 7 };
const ICE = { softVy: 17, injury: 10 };
const FLOAT_LANDING_INJURY = 20;

const LIGHT = { softVy: 9.9, bounceVy: -8 };
const HEAVY = { softVy: 9, bounceVy: -5 };
const BOUNCY = { softVy: 8.5, softVx: 10, kept: 0.7, highestBounce: 10 };

function bounce(character: Entity, series: number): void {
  character.vy = BODY.bounceVy;
  character.vx = clamp(character.vx, -BODY.bounceVx, BODY.bounceVx);
  goTo(character, series + Fall.bounce);
}

function settle(character: Entity): void {
  character.vy = 0;
  character.vx /= LANDING_DRAG;
}

function hurtByLanding(world: World, character: Entity, injury: number, darkInjury: number): void {
  injure(world, character, injury, darkInjury);
  reportAftermath(world, character, injury);
}

function landFallen(world: World, character: Entity): void {
  const { frame, vx, vy } = character;
  const injury = character.floated ? FLOAT_LANDING_INJURY : character.throwInjury;
  if (injury > 0) hurtByLanding(world, character, injury, injury);
  character.throwInjury = 0;
  character.floated = false;

  const forward = frame.state === State.falling && frame.number >= Pose.fallForward;
  if (frame.state === State.burning || vy > BODY.softVy || Math.abs(vx) > BODY.softVx) {
    return bounce(character, forward ? Pose.fallForward : Pose.fallBackward);
  }
  settle(character);
  restartAt(character, forward ? Pose.lyingOnFront : Pose.lyingOnBack);
}

function landFrozen(world: World, character: Entity): void {
  if (character.vy <= ICE.softVy && Math.abs(character.vx) <= BODY.softVx) return settle(character);
  hurtByLanding(world, character, ICE.injury, 0);
  bounce(character, Pose.fallBackward);
}

function landCharacter(world: World, character: Entity): void {
  const { state, number } = character.frame;
  if (state === State.falling || state === State.burning) return landFallen(world, character);
  if (state === State.frozen) return landFrozen(world, character);
  settle(character);
  if (number === Pose.airborne || state === State.rowing) restartAt(character, Pose.crouch);
  else restartAt(character, state === State.ownLanding ? Pose.ownLanding : Pose.landing);
}

function rebound(world: World, weapon: Entity, vy: number): void {
  weapon.vy = vy;
  playSound(world, weapon.form, weapon.form.art?.dropSound);
}

function comeToRest(weapon: Entity): void {
  weapon.vy = 0;
  restartAt(
    weapon,
    weapon.frame.state === State.lightThrown ? WeaponPose.settlingFromThrow : WeaponPose.settling,
  );
}

function landLight(world: World, weapon: Entity): void {
  weapon.durability -= weapon.form.header.weapon_drop_hurt;
  weapon.vx /= 2;
  if (weapon.frame.state !== State.lightThrown || weapon.vy <= LIGHT.softVy) return comeToRest(weapon);
  rebound(world, weapon, LIGHT.bounceVy);
  turn(weapon);
  goTo(weapon, WeaponPose.bounced);
}

function landHeavy(world: World, weapon: Entity): void {
  weapon.durability -= 1;
  weapon.vx /= 2;
  if (weapon.vy > HEAVY.softVy) {
    rebound(world, weapon, HEAVY.bounceVy);
    return turn(weapon);
  }
  weapon.durability = Math.max(0, weapon.durability - weapon.form.header.weapon_drop_hurt);
  weapon.vy = 0;
  restartAt(weapon, WeaponPose.heavyResting);
}

function landBouncy(world: World, weapon: Entity): void {
  const { frame, vx, vy } = weapon;
  weapon.durability -= weapon.form.header.weapon_drop_hurt;
  // An empty bottle always breaks.
  if (weapon.hp <= 0) weapon.durability = -1;
  weapon.vx *= BOUNCY.kept;
  const inFlight = frame.state === State.lightInAir || frame.state === State.lightThrown;
  if (!inFlight || (vy <= BOUNCY.softVy && Math.abs(vx) <= BOUNCY.softVx)) return comeToRest(weapon);
  rebound(world, weapon, -Math.min(vy * BOUNCY.kept, BOUNCY.highestBounce));
  goTo(weapon, WeaponPose.inAir);
}

/** What happens to an object that has passed below the floor. Projectiles and most of type 5 carry on. */
export function land(world: World, entity: Entity): void {
  const { type, isCharacter, isWeapon, rules } = entity.form;
  if (!(isCharacter || isWeapon || rules.settles) || entity.vy < 0) return;
  entity.y = 0;
  // Something let go a pixel below the floor has not fallen there.
  if (entity.vy === 0) return;
  if (isCharacter) landCharacter(world, entity);
  else if (type === ObjectType.lightWeapon) landLight(world, entity);
  else if (type === ObjectType.heavyWeapon) landHeavy(world, entity);
  else if (isWeapon) landBouncy(world, entity);
  else {
    halt(entity);
    goTo(entity, WeaponPose.debrisLanded);
  }
}
