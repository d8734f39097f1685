import type { Form } from './model/form';
import type { Entity } from './sim/entity';
import type { World } from './sim/world';

/** Regeneration and teleports go by the world's tick, and their periods all divide this. */
const TICK_CYCLE = 12;

function entityKey(world: World, entity: Entity, nameOf: (form: Form | null | undefined) => string): string {
  const { frame, seen, guise } = entity;
  const rests = entity.rests.filter(({ until }) => until > world.tick);
  return [
    [entity.slot, nameOf(entity.form), frame.number, seen === frame ? entity.age : `after ${seen?.state}`],
    [
      entity.x,
      entity.y,
      entity.z,
      entity.vx,
      entity.vy,
      entity.vz,
      entity.facing,
      entity.barred,
      entity.stride,
    ],
    // Only a character's hp is health. For anything else it is fuel.
    [
      entity.team,
      entity.owner,
      entity.form.isCharacter ? entity.hp > 0 : entity.hp,
      entity.mp,
      entity.durability,
    ],
    [entity.lag, entity.pushX, entity.pushY, entity.hits, entity.fall, entity.guard, entity.arest],
    [entity.blink, entity.superPunchMark, entity.defendLock, entity.throwInjury, entity.floated],
    [
      entity.weapon,
      entity.holder,
      entity.captive,
      entity.captor,
      entity.thrower,
      entity.target,
      entity.deflector,
    ],
    [entity.frame.hold && entity.grabTimer, nameOf(entity.copiedForm), nameOf(guise?.own)],
    rests.map(({ victim, until }) => `${victim}:${until - world.tick}`),
  ].join();
}

/** Equal for worlds that play on alike, leaving out health and input history. */
export function keyOf(world: World, first: Form): string {
  const nameOf = (form: Form | null | undefined) =>
    form ? `${form.pack === first.pack ? 'a' : 'b'}${form.id}` : '';
  const entities = world.entities.map((entity) => entityKey(world, entity, nameOf));
  return [world.tick % TICK_CYCLE, world.dice, ...entities].join(';');
}
