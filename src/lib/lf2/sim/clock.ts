import { Tag, type Frame } from '../model/frame';
import { Next, Pose, State } from '../model/names';
import { goTo, isFighter, isGrounded, turn, type Entity } from './entity';
import { summonsOf } from './forms';
import { across, inward } from './pad';
import { playSound, type World } from './world';

export const GET_UP_BLINK = 15;

function takeOff(character: Entity): void {
  const { header } = character.form;
  const { held } = character.pad;
  character.vy = header.jump_height;
  if (across(held) !== 0) character.vx = across(held) * header.jump_distance;
  if (inward(held) !== 0) character.vz = inward(held) * header.jump_distancez;
}

function endMove(entity: Entity): void {
  goTo(entity, entity.form.isCharacter && !isGrounded(entity) ? Pose.airborne : Pose.standing);
}

function hide(world: World, entity: Entity, ticks: number): void {
  goTo(entity, Pose.standing);
  for (const hidden of [entity, ...summonsOf(world, entity)]) hidden.blink = 0 - ticks;
}

/** A negative `mp` is a running cost. The move goes to its `hit_d` when mp runs out or the player holds back. */
function drainMp(character: Entity, { mp, tags }: Frame): void {
  const exit = tags[Tag.hit_d];
  const isSpent = character.mp < mp;
  if (!isSpent) character.mp += mp;
  const holdsBack = exit > 0 && isGrounded(character) && across(character.pad.held) === -character.facing;
  if (!isSpent && !holdsBack) return;
  if (exit === Next.idle) endMove(character);
  else goTo(character, exit);
}

function followNext(world: World, entity: Entity): void {
  const { form, frame } = entity;
  const next = Math.abs(frame.next);
  const target = next === Next.remove ? undefined : form.frames[next];
  if (frame.next < 0) turn(entity);
  if (next === Next.idle) endMove(entity);
  else if (next >= Next.firstHide && next <= Next.lastHide) hide(world, entity, next - Next.firstHide);
  else if (target) entity.frame = target;
  // The match cannot lose a fighter, so a `next` that would delete one ends its move.
  else if (isFighter(entity) || (form.isCharacter && next !== Next.remove)) endMove(entity);
  else entity.gone = true;

  if (!form.isCharacter) return;
  if (next === Pose.airborne) takeOff(entity);
  if (entity.frame.mp < 0) drainMp(entity, entity.frame);
  if (frame.state === State.lying && entity.frame.state !== State.frozen) entity.blink = GET_UP_BLINK;
}

function see(world: World, entity: Entity): void {
  entity.seen = entity.frame;
  entity.age = 0;
  if (entity.frame.sound) playSound(world, entity.form, entity.frame.sound);
}

/** Ages the frame and follows its `next`. Tells whether a frame began by it, which is when an opoint fires. */
export function runClock(world: World, entity: Entity): boolean {
  if (!isGrounded(entity) && entity.frame.state === State.standing && entity.form.isCharacter) {
    entity.frame = entity.form.frames[Pose.airborne] ?? entity.frame;
  }
  const { frame } = entity;
  if (frame !== entity.seen) see(world, entity);
  if (entity.hp <= 0 && frame.state === State.lying && entity.form.isCharacter) return false;
  return ++entity.age > frame.wait && moveOn(world, entity);
}

function moveOn(world: World, entity: Entity): boolean {
  const { frame } = entity;
  entity.age = 0;
  if (frame.next !== Next.stay) followNext(world, entity);
  if (entity.frame !== frame) see(world, entity);
  return !entity.gone;
}
