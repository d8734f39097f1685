import { ObjectType } from '../files/data';
import { Tag } from '../model/frame';
import { ICE_SHARDS } from '../model/ids';
import { Next, Pose, State } from '../model/names';
import { runClock } from './clock';
import { scatter, shedArmour, smoulder } from './debris';
import { goTo, isFighter, NOBODY, towardZero, type Entity } from './entity';
import { applyTransformingState } from './forms';
import { MARGIN } from './motion';
import { fireOpoint } from './spawn';
import { MP_PERIOD, regenerate } from './vitals';
import { inSlot, playSound, type World } from './world';

const DEFEND_LOCK = 3;
const THAW_BLINK = 20;
const DEAD_SUMMON = { blink: 30, removedAt: 4 };
const POP = { y: -1, vy: -3 };

const isIdleWeapon = (world: World, { holder }: Entity): boolean =>
  holder !== NOBODY && !inSlot(world, holder)?.frame.wpoint?.attacking;

function countDown(entity: Entity): void {
  if (entity.blink !== 0) entity.blink = towardZero(entity.blink);
  if (entity.fall > 0) entity.fall--;
  if (entity.guard > 0) entity.guard--;
  if (entity.superPunchMark > 0) entity.superPunchMark--;
}

/** A projectile's `hit_a` is what a tick costs it, and `hit_d` where it goes when it has nothing left. */
function burnFuel(projectile: Entity): void {
  const { tags } = projectile.frame;
  if (tags[Tag.hit_a] <= 0) return;
  projectile.hp = Math.max(0, projectile.hp - tags[Tag.hit_a]);
  if (projectile.hp === 0) goTo(projectile, tags[Tag.hit_d] === Next.idle ? Pose.standing : tags[Tag.hit_d]);
}

function passTime(world: World, entity: Entity): void {
  const { form } = entity;
  if (entity.arest > 0) {
    entity.arest = entity.frame.reaches.length === 0 || isIdleWeapon(world, entity) ? 0 : entity.arest - 1;
  }
  if (entity.holder !== NOBODY || (entity.frame.held && entity.captor !== NOBODY)) return;
  countDown(entity);
  if (form.type === ObjectType.projectile) burnFuel(entity);

  const wasFrozen = entity.seen?.state === State.frozen;
  const began = runClock(world, entity);
  const { state, opoint, isSpecial } = entity.frame;
  if (began && opoint) fireOpoint(world, entity, opoint);
  if (wasFrozen && state !== State.frozen) scatter(world, entity, ICE_SHARDS);
  if (!isSpecial || !form.isCharacter) return;
  if (state === State.burning || state === State.fireRun) smoulder(world, entity);
  if (state === State.shedArmour && entity.age === 1) shedArmour(world, entity);
}

function pop(character: Entity): void {
  if (!character.form.frames[Pose.fallForward]) return goTo(character, Pose.lyingOnFront);
  goTo(character, Pose.fallForward);
  character.y = POP.y;
  character.vy = POP.vy;
}

const isDeadOnFeet = ({ hp, frame: { number } }: Entity): boolean =>
  hp <= 0 && (number < Pose.heavyWalking || number === Pose.defend || number === Pose.blocked);

/** A frame that waits for a landing would hold for ever a character that is already on the floor. */
function rescueStranded(character: Entity): void {
  const { stranding, wait, state } = character.frame;
  if (stranding === 'fall') pop(character);
  else if (character.age >= wait && (character.hp > 0 || state !== State.lying))
    character.frame = character.form.idle;
}

function tendSpecialFrame(character: Entity): void {
  const { number, state } = character.frame;
  if (number === Pose.defend || number === Pose.brokenDefenceEnd) character.defendLock = DEFEND_LOCK;
  if (number === Pose.thawing) character.blink = THAW_BLINK;
  if (state === State.lying && character.hp <= 0 && !isFighter(character)) {
    if (character.blink <= 0) character.blink = DEAD_SUMMON.blink;
    character.gone ||= character.blink <= DEAD_SUMMON.removedAt;
  }
}

const isAtRest = ({ y, vy, hits, captor }: Entity): boolean =>
  vy === 0 && y > -MARGIN && hits === 0 && captor === NOBODY;

function tendCharacter(character: Entity): void {
  const { frame } = character;
  if (frame.isSpecial) tendSpecialFrame(character);
  if ((character.throwInjury !== 0 || character.floated) && frame.state !== State.falling) {
    character.throwInjury = 0;
    character.floated = false;
  }
  if (isDeadOnFeet(character)) pop(character);
  else if (frame.stranding !== null && isAtRest(character)) rescueStranded(character);
}

function shatter(world: World, weapon: Entity): void {
  weapon.gone = true;
  playSound(world, weapon.form, weapon.form.art?.brokenSound);
  scatter(world, weapon, weapon.form.rules.pieces);
}

/** One object's own business at the end of a tick. Lag stops its counters and clock, unless it is a projectile. */
export function upkeep(world: World, entity: Entity): void {
  if (entity.gone) return;
  if (entity.frame.isSpecial) applyTransformingState(entity);
  const { form } = entity;
  if (form.isCharacter && world.tick % MP_PERIOD === 0) regenerate(world, entity);
  if (entity.lag === 0 || form.type === ObjectType.projectile) passTime(world, entity);
  if (form.isCharacter) tendCharacter(entity);
  else if (form.isWeapon && entity.durability < 0) shatter(world, entity);
}
