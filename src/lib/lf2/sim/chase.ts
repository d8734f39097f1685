import { Tag } from '../model/frame';
import { BallPose, Chase, State } from '../model/names';
import { clamp, goTo, halt, NOBODY, type Entity } from './entity';
import { launch } from './launchers';
import { spawn } from './spawn';
import { enemiesOf, isLiving, nearest } from './targets';
import { FULL_HEAL } from './vitals';
import { inSlot, type World } from './world';

/** How a chaser steers: what it gains toward its target on each tick, and its top speeds. */
interface Steering {
  xGain: number;
  xCap: number;
  zGain: number;
  zDeadZone: number;
  zCap: number;
  /** It moves `climb` a tick toward `height` above the target's feet. */
  climb: number;
  height: number;
  /** Whether it stops steering and speeds off when its hp runs out. */
  tires: boolean;
}

const BAT: Steering = {
  xGain: 0.7,
  xCap: 14,
  zGain: 0.4,
  zDeadZone: 5,
  zCap: 2.2,
  climb: 1,
  height: 40,
  tires: true,
};

const STEERING = new Map<number, Steering>([
  [
    Chase.disc,
    { xGain: 0.85, xCap: 13, zGain: 0.3, zDeadZone: 7, zCap: 2, climb: 1.2, height: 10, tires: false },
  ],
  [Chase.ball, BAT],
  [Chase.boomerang, { ...BAT, xCap: 16, zGain: 0.17, zDeadZone: 10, zCap: 2.4, climb: 0, tires: false }],
  [Chase.angel, BAT],
  [Chase.dive, { ...BAT, xGain: 1.4, climb: 0 }],
  [Chase.bat, BAT],
  [Chase.skull, { ...BAT, zCap: 1.5, climb: 0 }],
]);

const SPENT = { gain: 2, cap: 17 };
const FLYING_OFF = { gain: 1.1, cap: 30 };
const CLIMB_DRAG = 1.4;
const ANGEL_REACH = { x: 30, z: 10, above: 80 };
const DIVE = { gain: 0.4, cap: 4, burstsAt: -25 };

/** The ball has a pair of frames for each of turning, flying straight and being spent. */
const BALL = { turning: 1, straight: 3, spent: 5, turningBelow: 7 };
const SKULL = { slowFrames: 50, framesEach: 10, slowBelow: 8 };

const isExposed = ({ frame, blink }: Entity): boolean => frame.state !== State.lying && blink === 0;

function findTarget(world: World, chaser: Entity, mode: number): Entity | undefined {
  const current = inSlot(world, chaser.target);
  const isFixed = mode === Chase.angel || mode === Chase.dive;
  if (current && isLiving(current) && (isFixed || isExposed(current))) return current;
  if (mode === Chase.angel) return undefined;
  const enemies = enemiesOf(world, chaser);
  const target = nearest(chaser, enemies.filter(isExposed)) ?? nearest(chaser, enemies);
  chaser.target = target?.slot ?? NOBODY;
  return target;
}

function speedOff(chaser: Entity, { gain, cap }: typeof SPENT): void {
  chaser.vx = clamp(chaser.vx + gain * (Math.sign(chaser.vx) || chaser.facing), -cap, cap);
}

function steer(
  chaser: Entity,
  target: Entity,
  { xGain, xCap, zGain, zDeadZone, zCap, climb, height }: Steering,
): void {
  const dz = target.z - chaser.z;
  chaser.vx = clamp(chaser.vx + xGain * Math.sign(target.x - chaser.x), -xCap, xCap);
  chaser.vz = clamp(chaser.vz + (Math.abs(dz) > zDeadZone ? zGain * Math.sign(dz) : 0), -zCap, zCap);
  if (climb === 0) return;
  chaser.vy /= CLIMB_DRAG;
  chaser.y += clamp(target.y - height - chaser.y, -climb, climb);
}

function arrive(chaser: Entity): void {
  halt(chaser);
  goTo(chaser, BallPose.arrived);
}

function bless(angel: Entity, target: Entity): void {
  const above = target.y - angel.y;
  const isNear = Math.abs(target.x - angel.x) < ANGEL_REACH.x && Math.abs(target.z - angel.z) < ANGEL_REACH.z;
  if (!isNear || above < 0 || above > ANGEL_REACH.above) return;
  target.angelHealing = FULL_HEAL;
  arrive(angel);
}

function dive(world: World, chaser: Entity): void {
  spawn(world, chaser, chaser.form.id, BallPose.trail);
  chaser.vy = Math.min(DIVE.cap, chaser.vy + DIVE.gain);
  chaser.y += chaser.vy;
  if (chaser.y > DIVE.burstsAt) arrive(chaser);
}

/** The frame that shows how fast a ball or a skull is going. */
function poseForSpeed({ frame: { number }, vx, hp }: Entity, mode: number): number {
  if (mode === Chase.ball) {
    const flying = Math.abs(vx) < BALL.turningBelow ? BALL.turning : BALL.straight;
    const first = hp > 0 ? flying : BALL.spent;
    return number === first + 1 ? number : first;
  }
  if (mode !== Chase.skull) return number;
  if (Math.abs(vx) < SKULL.slowBelow) return number < SKULL.framesEach ? number + SKULL.slowFrames : number;
  const place = number - SKULL.slowFrames;
  return place >= 0 && place < SKULL.framesEach ? place : number;
}

/** `hit_Fa` on anything but a character: it steers the object, or makes it launch others. */
export function chase(world: World, chaser: Entity): void {
  const mode = chaser.frame.tags[Tag.hit_Fa];
  if (mode === 0 || chaser.holder !== NOBODY) return;
  const steering = STEERING.get(mode);
  if (mode === Chase.flyOff) speedOff(chaser, FLYING_OFF);
  else if (!steering) return launch(world, chaser, mode);
  else {
    const target = findTarget(world, chaser, mode);
    if (!target) chaser.hp = 0;
    if (steering.tires && chaser.hp <= 0) speedOff(chaser, SPENT);
    else if (target) steer(chaser, target, steering);
    if (mode === Chase.angel && target && chaser.hp > 0) bless(chaser, target);
    if (mode === Chase.dive) dive(world, chaser);
  }
  if (mode !== Chase.boomerang && chaser.vx !== 0) chaser.facing = chaser.vx > 0 ? 1 : -1;
  chaser.frame = chaser.form.frames[poseForSpeed(chaser, mode)] ?? chaser.frame;
}
