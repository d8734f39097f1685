import { Id, SMOKE } from '../model/ids';
import { WeaponPose } from '../model/names';
import type { Entity } from './entity';
import { keepApart, spawn } from './spawn';
import { between, type World } from './world';

/* What objects throw off. A game that lacks the debris object simply shows none. */

type Range = readonly [number, number];

const PIECE = { rise: [2, 30], vx: [-5, 5], vy: [-12, -6], vz: [-1, 1] } as const;
const PUFF = { oneTickIn: 4, x: [-20, 20], rise: [10, 40] } as const;
const PLATE = { rise: 10, vx: [10, 12], vy: [-12, -5], vz: [3, 4] } as const;

/** A plate goes to each corner, and the breastplate straight up. */
const ARMOUR = [
  { id: Id.armourPlate, x: 1, z: 1 },
  { id: Id.armourPlate, x: 1, z: -1 },
  { id: Id.armourPlate, x: -1, z: 1 },
  { id: Id.armourPlate, x: -1, z: -1 },
  { id: Id.breastplate, x: 0, z: 0 },
];

const within = (world: World, [min, max]: Range): number => between(world, min, max);

/** Throws off a piece of debris in each of the frames. */
export function scatter(world: World, source: Entity, frames: readonly number[]): void {
  for (const frame of frames) {
    const piece = spawn(world, source, Id.debris, frame);
    if (!piece) continue;
    piece.y -= within(world, PIECE.rise);
    piece.vx = within(world, PIECE.vx);
    piece.vy = within(world, PIECE.vy);
    piece.vz = within(world, PIECE.vz);
  }
}

export function smoulder(world: World, source: Entity): void {
  const puff = between(world, 1, PUFF.oneTickIn) === 1 && spawn(world, source, Id.debris, SMOKE);
  if (!puff) return;
  puff.x += within(world, PUFF.x);
  puff.y -= within(world, PUFF.rise);
  puff.z += 1;
  puff.vy = -1;
}

export function shedArmour(world: World, wearer: Entity): void {
  const pieces = ARMOUR.flatMap(({ id, x, z }) => {
    const piece = spawn(world, wearer, id, WeaponPose.inAir);
    if (!piece) return [];
    piece.y -= PLATE.rise;
    piece.vx = x * within(world, PLATE.vx);
    piece.vy = within(world, PLATE.vy);
    piece.vz = z * within(world, PLATE.vz);
    return [piece];
  });
  keepApart(world, pieces);
}
