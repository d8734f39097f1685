import { packKey } from '../game/key';
import type { Player } from '../game/player';
import type { Form } from './model/form';
import { outlookOf } from './outlook';
import type { Entity } from './sim/entity';
import type { World } from './sim/world';

const ABSENT = -2;

/** The two fighters' games may give one id to different things. */
const numberOf = (form: Form | null | undefined, first: Form): number =>
  form ? 4 * (form.id + 1) + Number(form.pack === first.pack) : ABSENT;

function entityKey(world: World, entity: Entity, first: Form, mp: number): string {
  const { form, frame, seen } = entity;
  // prettier-ignore
  const numbers = [
    entity.slot, numberOf(form, first), frame.number,
    seen === frame ? entity.age : ABSENT, seen?.state ?? ABSENT,
    entity.x, entity.y, entity.z, entity.vx, entity.vy, entity.vz, entity.facing, entity.barred, entity.stride,
    // Only a character's hp is health. For anything else it is fuel.
    entity.team, entity.owner ?? ABSENT, form.isCharacter ? Number(entity.hp > 0) : entity.hp, mp, entity.durability,
    entity.lag, entity.pushX, entity.pushY, entity.hits, entity.fall, entity.guard, entity.arest,
    entity.blink, entity.superPunchMark, entity.defendLock, entity.throwInjury, Number(entity.floated),
    entity.weapon, entity.holder, entity.captive, entity.captor, entity.thrower, entity.target, entity.deflector,
    frame.hold ? entity.grabTimer : 0, numberOf(entity.copiedForm, first), numberOf(entity.guise?.own, first),
  ];
  for (const { victim, until } of entity.rests)
    if (until > world.tick) numbers.push(victim, until - world.tick);
  return packKey(numbers);
}

/** The player's mp, if more of it is never worse. */
export const reserveOf = ({ entities }: World, player: Player, forms: readonly Form[]): number =>
  outlookOf(forms[player]).isMpAlwaysWelcome ? entities[player].mp : 0;

/** See `Match.key`. */
export function keyOf(world: World, forms: readonly Form[], player?: Player): string {
  const { tick, dice, entities } = world;
  const cycle = Math.max(outlookOf(forms[0]).tickCycle, outlookOf(forms[1]).tickCycle);
  const parts = [packKey([tick % cycle, dice, entities.length])];
  for (const entity of entities) {
    const mp = entity.mp - (entity.slot === player ? reserveOf(world, player, forms) : 0);
    parts.push(entityKey(world, entity, forms[0], mp));
  }
  return parts.join('');
}

export function inputKey({ entities }: World, player: Player): string {
  const { held, attack, jump, defend, upAhead, opened, aimed, armed, taps } = entities[player].pad;
  return packKey([held, attack, jump, defend, upAhead, opened, aimed, armed, taps]);
}
