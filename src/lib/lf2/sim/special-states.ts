import { Pose, State } from '../model/names';
import { goTo, halt, type Entity } from './entity';
import { wearCopy } from './forms';
import { alliesOf, enemiesOf, farthest, nearest } from './targets';
import type { World } from './world';

export const TELEPORT_PERIOD = 2;
const SHORT_OF_ENEMY = 120;
const SHORT_OF_ALLY = 60;

function teleport(entity: Entity, target: Entity | undefined, shortBy: number): void {
  entity.y = 0;
  halt(entity);
  if (!target) return;
  entity.x = target.x - shortBy * entity.facing;
  entity.z = target.z + 1;
}

/** Teleports, which act on every other tick, and the two states that put on a copied form. */
export function applySpecialState(world: World, entity: Entity): void {
  const isTeleportTick = world.tick % TELEPORT_PERIOD === 0;
  switch (entity.frame.state) {
    case State.teleportToEnemy:
      if (isTeleportTick) teleport(entity, nearest(entity, enemiesOf(world, entity)), SHORT_OF_ENEMY);
      return;
    case State.teleportToAlly:
      if (isTeleportTick) teleport(entity, farthest(entity, alliesOf(world, entity)), SHORT_OF_ALLY);
      return;
    case State.needsCopiedForm:
      if (!entity.copiedForm || entity.guise) goTo(entity, Pose.standing);
      return;
    case State.takeCopiedForm:
      return wearCopy(world, entity);
  }
}
