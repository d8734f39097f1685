import { roll } from '../../game/random';
import { Id } from '../model/ids';
import { BallPose, Chase } from '../model/names';
import { clamp, NOBODY, reversed, whole, type Entity } from './entity';
import { spawn } from './spawn';
import { alliesOf, enemiesOf } from './targets';
import { between, tossCoin, type World } from './world';

/* The `hit_Fa` modes that create other objects. The rules fix what and how many; the scatter is our own. */

const MOST_DEVILS = 7;
const BATS = 3;
const DIVERS = { least: 4, most: 10 };

/** A shot aimed at someone starts at the speed that would get there in this many ticks. */
const TICKS_TO_TARGET = 50;

const ERUPTION = { explosion: 109, groundFire: 50, columns: 100, launcher: 81, fireAt: [-80, -40, 40, 80] };

function shoot(world: World, carrier: Entity, id: number, target: Entity | undefined): Entity | null {
  const shot = spawn(world, carrier, id, BallPose.flying);
  if (shot) shot.target = target?.slot ?? NOBODY;
  return shot;
}

function shootAtEach(world: World, carrier: Entity, id: number, targets: Entity[], lobbed: boolean): void {
  for (const target of targets) {
    const shot = shoot(world, carrier, id, target);
    if (!shot) return;
    shot.vx = (target.x - carrier.x) / TICKS_TO_TARGET;
    if (lobbed) shot.vy = between(world, -7, -4);
  }
}

const anyOf = (world: World, enemies: Entity[]): Entity | undefined =>
  enemies.length > 0 ? enemies[roll(world, enemies.length)] : undefined;

function releaseBats(world: World, carrier: Entity, enemies: Entity[]): void {
  const count = BATS + Math.max(0, whole((enemies.length - BATS) / 2));
  for (let index = 0; index < count; index++) {
    const bat = shoot(world, carrier, Id.bat, anyOf(world, enemies));
    if (!bat) return;
    bat.vx = between(world, -10, 10);
    bat.vy = between(world, -3, 3);
    bat.vz = between(world, -2, 2);
  }
}

function releaseDivers(world: World, carrier: Entity, enemies: Entity[]): void {
  const count = clamp(enemies.length, DIVERS.least, DIVERS.most);
  for (let index = 0; index < count; index++) {
    const id = tossCoin(world) ? Id.fireDiver : Id.iceDiver;
    const diver = shoot(world, carrier, id, enemies[index] ?? anyOf(world, enemies));
    if (!diver) continue;
    diver.vx = between(world, -10, 10);
    diver.vy = between(world, -8, -2);
  }
}

function erupt(world: World, carrier: Entity): void {
  spawn(world, carrier, Id.flame, ERUPTION.explosion);
  for (const offset of ERUPTION.fireAt) {
    const fire = spawn(world, carrier, Id.flame, ERUPTION.groundFire);
    if (fire) fire.x += offset;
  }
  for (const facing of [carrier.facing, reversed(carrier.facing)]) {
    const columns = spawn(world, carrier, Id.iceColumn, ERUPTION.columns);
    if (columns) columns.facing = facing;
  }
  spawn(world, carrier, Id.fireDiver, ERUPTION.launcher);
}

function releaseSkull(world: World, carrier: Entity, enemies: Entity[]): void {
  const skull = shoot(world, carrier, Id.skull, anyOf(world, enemies));
  if (!skull) return;
  skull.vx = carrier.vx;
  skull.vz = carrier.vz;
}

/** A launcher goes off once and is deleted. A mode that the game does not know does nothing. */
export function launch(world: World, carrier: Entity, mode: number): void {
  const enemies = enemiesOf(world, carrier);
  if (mode === Chase.launchAngels) shootAtEach(world, carrier, Id.angel, alliesOf(world, carrier), false);
  else if (mode === Chase.launchDevils)
    shootAtEach(world, carrier, Id.devil, enemies.slice(0, MOST_DEVILS), true);
  else if (mode === Chase.launchBats) releaseBats(world, carrier, enemies);
  else if (mode === Chase.launchDisaster) releaseDivers(world, carrier, enemies);
  else if (mode === Chase.erupt) erupt(world, carrier);
  else if (mode === Chase.launchSkull) releaseSkull(world, carrier, enemies);
  else return;
  carrier.gone = true;
}
