import { LIMITS } from '../../game/limits';
import type { Pair } from '../../game/player';
import { roll } from '../../game/random';
import type { Contact } from '../../game/ruleset';
import type { Form } from '../model/form';
import type { Conduct } from './conduct';
import { Entity, FIGHTERS, NOBODY } from './entity';

/** What the room's settings ask of the simulation. */
export interface Room {
  refill: boolean;
  refillMp: boolean;
  survive: boolean;
  starts: Pair<{ hp: number; darkHp: number; mp: number; superPunch: boolean }>;
}

interface Sound {
  form: Form;
  path: string;
}

export interface World {
  room: Room;
  tick: number;
  dice: number;
  /** In slot order, the order of every pass. The two fighters come first and are never deleted. */
  entities: Entity[];
  conduct: Pair<Conduct>;
  /** The first tick on which the fighters may fuse. */
  fusionFrom: number;
  /** What happened on this tick. Neither list is changed in place, so copies share them. */
  contacts: readonly Contact[];
  sounds: readonly Sound[];
}

export const NOTHING: readonly never[] = [];

/** The game keeps the slots below this for fighters. */
const FIRST_SPAWN_SLOT = 50;

/** An object takes about as long to move as this many boxes do to test. */
const OBJECT_LOAD = 30;

export function copyWorld(world: World): World {
  return {
    room: world.room,
    tick: world.tick,
    dice: world.dice,
    entities: world.entities.map((entity) => entity.copy()),
    conduct: [world.conduct[0].copy(), world.conduct[1].copy()],
    fusionFrom: world.fusionFrom,
    contacts: world.contacts,
    sounds: world.sounds,
  };
}

/** Each itr is tested against each bdy, and what comes of a touch may look through every object. */
export function loadOf({ entities }: World): number {
  let [attacks, bodies] = [0, 0];
  for (const { frame } of entities) {
    attacks += frame.reaches.length;
    bodies += frame.bodies.length;
  }
  const objects = entities.length;
  return objects * (OBJECT_LOAD + objects) + attacks * bodies * (1 + (objects >> 3));
}

export function inSlot(world: World, slot: number): Entity | undefined {
  return slot === NOBODY ? undefined : world.entities.find((entity) => entity.slot === slot);
}

/** Adds an object in the lowest free slot. Null if the stage is full, or the data lacks the object or its frame. */
export function create(world: World, form: Form | undefined, frameNumber: number): Entity | null {
  const frame = form?.frames[frameNumber];
  if (!form || !frame) return null;
  const { entities } = world;
  let index = FIGHTERS;
  let slot = FIRST_SPAWN_SLOT;
  for (; index < entities.length && entities[index].slot === slot; index++) slot++;
  if (slot >= LIMITS.liveObjects) return null;

  const entity = new Entity(slot, form, frame);
  entity.durability = form.header.weapon_hp;
  if (form.rules.drink) entity.hp = form.rules.drink.amount;
  entities.splice(index, 0, entity);
  return entity;
}

/** Whatever takes a slot next must not inherit the ties of the object that left it. */
function forget(entity: Entity, left: ReadonlySet<number>): void {
  if (left.has(entity.weapon)) entity.weapon = NOBODY;
  if (left.has(entity.holder)) entity.holder = NOBODY;
  if (left.has(entity.captive)) entity.captive = NOBODY;
  if (left.has(entity.captor)) entity.captor = NOBODY;
  if (left.has(entity.thrower)) entity.thrower = NOBODY;
  if (left.has(entity.target)) entity.target = NOBODY;
  if (left.has(entity.deflector)) entity.deflector = NOBODY;
  if (entity.rests.length > 0) entity.rests = entity.rests.filter(({ victim }) => !left.has(victim));
}

export function sweep({ entities }: World): void {
  let left: Set<number> | undefined;
  for (let index = entities.length - 1; index >= FIGHTERS; index--) {
    if (entities[index].gone) (left ??= new Set()).add(entities.splice(index, 1)[0].slot);
  }
  if (left) for (const entity of entities) forget(entity, left);
}

/** How many more ticks the attacker cannot touch the victim for. */
export function restLeft(world: World, attacker: Entity, victim: Entity): number {
  for (const rest of attacker.rests) {
    if (rest.victim === victim.slot) return Math.max(0, rest.until - world.tick);
  }
  return 0;
}

export function startRest(world: World, attacker: Entity, victim: Entity, ticks: number): void {
  const others = attacker.rests.filter((rest) => rest.until > world.tick && rest.victim !== victim.slot);
  others.push({ victim: victim.slot, until: world.tick + ticks });
  attacker.rests = others;
}

export function playSound(world: World, form: Form, path: string | null | undefined): void {
  if (path) world.sounds = [...world.sounds, { form, path }];
}

/** A whole number from `min` to `max`, both included. */
export const between = (world: World, min: number, max: number): number => min + roll(world, max - min + 1);

export const tossCoin = (world: World): boolean => roll(world, 2) === 0;
