import { ObjectType, type Wpoint } from '../files/data';
import type { Drink } from '../model/ids';
import { FULL_HP, Next, Pose, State, WeaponPose, WPOINT_DROP } from '../model/names';
import { noteRelease } from './conduct';
import { goTo, halt, layer, NOBODY, pin, pointX, pointY, type Entity } from './entity';
import { inward } from './pad';
import { gainMp } from './vitals';
import { between, inSlot, startRest, type World } from './world';

/** The last of the frames in which a weapon tumbles, counted from 0. */
export const LAST_LIGHT_TUMBLE = 15;
export const LAST_HEAVY_TUMBLE = 5;

/** For how long a weapon knocked loose spares the attacker and its owner. */
const SPARES = { attacker: 45, owner: 30 };

const SCATTER = { vx: 3, vy: -3, vz: 2, vzUnit: 0.2 };
const EMPTY_BOTTLE_VY = -8;

export const carriesHeavy = ({ weapon, grip }: Entity): boolean =>
  weapon !== NOBODY && grip === ObjectType.heavyWeapon;

export function take(holder: Entity, weapon: Entity, grip: ObjectType): void {
  holder.weapon = weapon.slot;
  holder.grip = grip;
  weapon.holder = holder.slot;
  weapon.team = holder.team;
  weapon.owner = holder.owner;
  halt(weapon);
}

function letGo(holder: Entity, weapon: Entity, frame: number): void {
  holder.weapon = weapon.holder = NOBODY;
  weapon.lag = 0;
  // It must start above the floor to land and settle.
  weapon.y = Math.min(weapon.y, -2);
  weapon.frame = weapon.form.frames[frame] ?? weapon.form.idle;
}

/** Lets the weapon in hand, if any, fall with a little scatter. */
export function dropWeapon(world: World, holder: Entity): Entity | undefined {
  const weapon = inSlot(world, holder.weapon);
  if (!weapon) return undefined;
  letGo(holder, weapon, between(world, 0, LAST_HEAVY_TUMBLE));
  weapon.vx = between(world, -SCATTER.vx, SCATTER.vx);
  weapon.vy = between(world, SCATTER.vy, 0);
  weapon.vz = between(world, -SCATTER.vz, SCATTER.vz) * SCATTER.vzUnit;
  return weapon;
}

/** Any attack that touches its carrier knocks a heavy weapon loose. */
export function knockHeavyLoose(world: World, holder: Entity, attacker: Entity): void {
  const weapon = carriesHeavy(holder) && dropWeapon(world, holder);
  if (!weapon) return;
  startRest(world, weapon, attacker, SPARES.attacker);
  startRest(world, weapon, holder, SPARES.owner);
}

function loseGrip(world: World, holder: Entity, weapon: Entity): void {
  const last = weapon.form.type === ObjectType.heavyWeapon ? LAST_HEAVY_TUMBLE : LAST_LIGHT_TUMBLE;
  letGo(holder, weapon, between(world, 0, last));
  const isPushed = holder.hits === 1;
  weapon.vx = (isPushed ? holder.pushX : holder.vx) / 3;
  weapon.vy = isPushed ? holder.pushY : holder.vy;
}

function hurl(world: World, holder: Entity, weapon: Entity, { dvx, dvy, dvz }: Wpoint): void {
  const isHeavy = weapon.form.type === ObjectType.heavyWeapon;
  letGo(holder, weapon, isHeavy ? between(world, 0, LAST_HEAVY_TUMBLE) : WeaponPose.thrown);
  weapon.vx = dvx * holder.facing;
  weapon.vy = dvy;
  weapon.vz = dvz * inward(holder.pad.held);
  noteRelease(world, holder);
}

function sip(world: World, drinker: Entity, bottle: Entity, drink: Drink): void {
  bottle.hp -= drink.sip;
  for (const { every, hp, darkHp, mp } of drink.gives) {
    if ((drink.amount - bottle.hp) % every !== 0) continue;
    drinker.darkHp = Math.min(FULL_HP, drinker.darkHp + darkHp);
    drinker.hp = Math.max(drinker.hp, Math.min(drinker.darkHp, drinker.hp + hp));
    gainMp(drinker, mp);
  }
  if (bottle.hp > 0) return;
  letGo(drinker, bottle, WeaponPose.inAir);
  bottle.vx = between(world, -SCATTER.vx, SCATTER.vx);
  bottle.vy = EMPTY_BOTTLE_VY;
  goTo(drinker, Pose.standing);
}

function placeInHand(holder: Entity, weapon: Entity): void {
  const { wpoint } = holder.frame;
  weapon.facing = holder.facing;
  weapon.lag = holder.lag;
  weapon.move = holder.move;
  if (!wpoint) {
    weapon.x = holder.x;
    weapon.y = holder.y;
    return layer(weapon, holder, true);
  }
  const frame = weapon.form.frames[wpoint.weaponact];
  if (frame) weapon.frame = frame;
  else if (wpoint.weaponact >= Next.remove) weapon.gone = true;
  pin(weapon, weapon.frame.wpoint ?? { x: 0, y: 0 }, pointX(holder, wpoint), pointY(holder, wpoint));
  layer(weapon, holder, wpoint.cover === 0);
}

/** Keeps a weapon in its holder's hand, or lets it go. The game does this twice in a tick. */
export function carry(world: World, holder: Entity): void {
  const weapon = inSlot(world, holder.weapon);
  if (!weapon) return;
  placeInHand(holder, weapon);
  const { state, wpoint } = holder.frame;
  const { drink } = weapon.form.rules;
  if (state === State.falling || state === State.caught) loseGrip(world, holder, weapon);
  else if (wpoint && wpoint.dvx !== 0) hurl(world, holder, weapon, wpoint);
  else if (wpoint?.kind === WPOINT_DROP) dropWeapon(world, holder);
  else if (state === State.drinking && drink) sip(world, holder, weapon, drink);
}
