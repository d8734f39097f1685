import type { Entity } from './entity';
import { ABSORBED } from './forms';
import type { World } from './world';

export const isLiving = ({ form, frame, hp, gone }: Entity): boolean =>
  form.isCharacter && hp > 0 && !gone && frame !== ABSORBED;

export const enemiesOf = (world: World, entity: Entity): Entity[] =>
  world.entities.filter((other) => other !== entity && isLiving(other) && other.team !== entity.team);

export const alliesOf = (world: World, entity: Entity): Entity[] =>
  world.entities.filter((other) => other !== entity && isLiving(other) && other.team === entity.team);

const distance = (a: Entity, b: Entity): number => Math.abs(a.x - b.x) + Math.abs(a.z - b.z);

export const nearest = (from: Entity, among: Entity[]): Entity | undefined =>
  among.reduce((best, other) => (distance(from, other) < distance(from, best) ? other : best), among[0]);

export const farthest = (from: Entity, among: Entity[]): Entity | undefined =>
  among.reduce((best, other) => (distance(from, other) > distance(from, best) ? other : best), among[0]);
