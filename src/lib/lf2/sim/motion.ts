import { DOWN, LEFT, RIGHT, UP } from '../../game/input';
import { ObjectType } from '../files/data';
import { Tag } from '../model/frame';
import { Fall, Pose, STAGE_DEPTH, STAGE_WIDTH, State, WeaponPose } from '../model/names';
import { clamp, goTo, isFighter, isGrounded, NOBODY, towardZero, type Entity } from './entity';
import { land } from './landing';
import { inwardByFreshness } from './pad';
import type { World } from './world';

const GRAVITY = 1.7;

/** Sums of 1.7 miss zero by a hair, so comparisons with zero leave this much room. */
export const MARGIN = 0.0001;

/** A velocity tag above `ABSOLUTE` sets the speed to its difference from `STOP`. */
const ABSOLUTE = 500;
const STOP = 550;

/** A projectile's `hit_j` is its drift in z, plus this. */
const NO_DRIFT = 50;

const THROWN_TRAVEL = 1.2;
const HURLED_SPEED = 9;
const HEAVY_RESTING_SPEED = 0.1;

/** How far past the ends of the stage these may go. */
const SUMMON_LEEWAY = 100;
const PROJECTILE_LEEWAY = 300;

/** A frame's dvx, dvy and dvz, which act on every tick of it, lag included. */
export function applyVelocityTags(entity: Entity): void {
  const { dvx, dvy, dvz } = entity.frame;
  if (dvx > ABSOLUTE) entity.vx = dvx - STOP;
  else if (dvx !== 0) {
    const wanted = dvx * entity.facing;
    entity.vx = wanted > 0 ? Math.max(entity.vx, wanted) : Math.min(entity.vx, wanted);
  }
  if (dvy !== 0) entity.vy = dvy > ABSOLUTE ? dvy - STOP : entity.vy + dvy;
  if (dvz > ABSOLUTE) entity.vz = dvz - STOP;
  else if (dvz !== 0) entity.vz = inwardByFreshness(entity.pad) * dvz || entity.vz;
}

function gravityOn({ form, frame }: Entity): number {
  switch (form.type) {
    case ObjectType.lightWeapon:
      return frame.state === State.lightThrown ? GRAVITY * form.rules.thrownGravity : GRAVITY;
    case ObjectType.thrownWeapon:
      return GRAVITY / 2;
    case ObjectType.drink:
      return (GRAVITY * 2) / 3;
    case ObjectType.projectile:
      return 0;
    default:
      return GRAVITY;
  }
}

function moveAcross(entity: Entity): void {
  const { vx, barred, form } = entity;
  const travel = form.type === ObjectType.thrownWeapon ? THROWN_TRAVEL : form.rules.travel;
  if (!(barred & (vx > 0 ? RIGHT : LEFT))) entity.x += vx * travel;
  if (isGrounded(entity)) entity.vx = towardZero(vx);
}

function moveInDepth(entity: Entity): void {
  const { vz, barred } = entity;
  if (!(barred & (vz > 0 ? DOWN : UP))) entity.z += vz;
  if (isGrounded(entity)) entity.vz = towardZero(vz);
  keepInDepth(entity);
}

function fallStage(vy: number): number {
  if (vy < -8) return Fall.launched;
  if (vy < 1) return Fall.rising;
  return vy < 8 ? Fall.level : Fall.dropping;
}

/** A falling or burning body shows the frame that suits its vertical speed. */
function poseInAir(character: Entity): void {
  const { state, number } = character.frame;
  let pose = number;
  if (state === State.falling) {
    const series = number < Pose.fallForward ? Pose.fallBackward : Pose.fallForward;
    if (number < series + Fall.bounce) pose = series + fallStage(character.vy);
  } else if (state === State.burning && number < Pose.burningDown && character.vy > 1)
    pose = Pose.burningDown;
  character.frame = character.form.frames[pose] ?? character.frame;
}

function poseObject(object: Entity): void {
  const { form, frame, vx } = object;
  if (form.type === ObjectType.projectile && frame.tags[Tag.hit_j] > 0) {
    object.z += frame.tags[Tag.hit_j] - NO_DRIFT;
    keepInDepth(object);
  }
  if (frame.state === State.heavyInAir) {
    if (vx !== 0) object.facing = vx > 0 ? 1 : -1;
    const isStill = object.y === 0 && object.vy === 0 && Math.abs(vx) < HEAVY_RESTING_SPEED;
    if (isStill && form.type === ObjectType.heavyWeapon) goTo(object, WeaponPose.heavyResting);
  } else if (frame.state === State.lightInAir && Math.abs(vx) > HURLED_SPEED) {
    if (form.type === ObjectType.thrownWeapon || form.type === ObjectType.drink)
      goTo(object, WeaponPose.thrown);
  }
}

function fly(world: World, entity: Entity): void {
  entity.y += entity.vy;
  if (entity.y < -MARGIN) {
    entity.vy += gravityOn(entity);
    if (entity.form.isCharacter) poseInAir(entity);
  } else if (entity.y > MARGIN) land(world, entity);
}

export function move(world: World, entity: Entity): void {
  if (entity.lag !== 0) entity.lag = towardZero(entity.lag);
  else if (entity.holder === NOBODY && entity.captor === NOBODY) {
    if (entity.vx !== 0) moveAcross(entity);
    if (entity.vz !== 0) moveInDepth(entity);
    entity.barred = 0;
    if (entity.y !== 0 || entity.vy !== 0) fly(world, entity);
    if (!entity.form.isCharacter) poseObject(entity);
  }
  if (!isFighter(entity) && entity.frame.state === State.deleted) entity.gone = true;
}

function keepInDepth(entity: Entity): void {
  const leeway = entity.form.isCharacter ? 0 : 1;
  entity.z = clamp(entity.z, 0 - leeway, STAGE_DEPTH + leeway);
}

export const isPastEdge = ({ x, z }: Entity): boolean => x < 0 || x > STAGE_WIDTH || z < 0 || z > STAGE_DEPTH;

export function applyEdges(entity: Entity): void {
  keepInDepth(entity);
  const outside = Math.max(-entity.x, entity.x - STAGE_WIDTH);
  if (outside <= 0) return;
  if (isFighter(entity) || entity.frame.state === State.message) entity.x = clamp(entity.x, 0, STAGE_WIDTH);
  else if (entity.form.isCharacter) entity.x = clamp(entity.x, -SUMMON_LEEWAY, STAGE_WIDTH + SUMMON_LEEWAY);
  else if (entity.form.type === ObjectType.projectile) entity.gone ||= outside > PROJECTILE_LEEWAY;
  else entity.gone ||= isGrounded(entity) && entity.holder === NOBODY;
}

/** Once the lag is over, the pushes gathered during it replace the velocity. */
export function applyPush(entity: Entity): void {
  entity.vx = (2 * entity.pushX) / (entity.hits + 1);
  entity.vy = (2 * entity.pushY) / (entity.hits + 1);
  entity.vz = entity.pushX = entity.pushY = entity.hits = 0;
}
