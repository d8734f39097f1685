import { ObjectType, type Opoint } from '../files/data';
import { OPOINT_IN_HAND, State } from '../model/names';
import { releasedBy } from '../model/threats';
import { noteRelease } from './conduct';
import { pointX, pointY, reversed, whole, type Entity } from './entity';
import { inward } from './pad';
import { dropWeapon, take } from './weapons';
import { create, inSlot, startRest, type World } from './world';

const AIM_SPEED = 2.5;
const AIMED_STATES: readonly number[] = [State.lightThrown, State.ballFlying, State.ballPiercing];

/** Several copies fan out over this much z speed each way, and keep off each other for a while. */
const VOLLEY = { spread: 5, apartFor: 40, arestPerPlace: 2 };
const DEFLECTOR_SPARED_FOR = 10;

/** `facing` above this also counts copies, in its tens. */
const LAST_PLAIN_FACING = 10;

/** A new object of the parent's game and side, at the parent's place. */
export function spawn(world: World, parent: Entity, id: number, frame: number): Entity | null {
  const child = create(world, parent.form.pack.get(id), frame);
  if (!child) return null;
  child.x = parent.x;
  child.y = parent.y;
  child.z = parent.z;
  child.facing = parent.facing;
  child.team = parent.team;
  child.owner = parent.owner;
  child.move = parent.move;
  return child;
}

function summon(parent: Entity, character: Entity): void {
  character.blink = parent.blink;
  const { summoned } = character.form.rules;
  if (!summoned) return;
  character.hp = character.darkHp = summoned.hp;
  character.mp = summoned.mp;
}

function spawnAtPoint(world: World, parent: Entity, opoint: Opoint, facing: number): Entity | null {
  const child = spawn(world, parent, opoint.oid, opoint.action);
  if (!child) return null;
  if (facing !== 0) child.facing = facing === 1 ? reversed(parent.facing) : 1;
  child.x = pointX(parent, opoint);
  child.y = pointY(parent, opoint);
  child.z += 1;
  child.vx = opoint.dvx * child.facing;
  child.vy = opoint.dvy;
  if (AIMED_STATES.includes(child.frame.state))
    child.vz = inward(parent.pad.held) * AIM_SPEED * child.form.rules.aim;
  if (child.form.isCharacter) summon(parent, child);

  const deflector = parent.frame.state === State.ballRebounding && inSlot(world, parent.deflector);
  if (deflector) {
    startRest(world, child, deflector, DEFLECTOR_SPARED_FOR);
    startRest(world, deflector, child, DEFLECTOR_SPARED_FOR);
  }
  return child;
}

/** Objects that start on top of each other would otherwise hit each other at once. */
export function keepApart(world: World, group: Entity[]): void {
  const rests = group.map(({ slot }) => ({ victim: slot, until: world.tick + VOLLEY.apartFor }));
  for (const member of group) member.rests = member.rests.length > 0 ? member.rests.concat(rests) : rests;
}

function fanOut(world: World, copies: Entity[]): void {
  const middle = (copies.length - 1) / 2;
  keepApart(world, copies);
  copies.forEach((copy, index) => {
    const share = ((index - middle) / middle) * VOLLEY.spread;
    copy.vz += share;
    copy.vx -= Math.sign(copy.vx) * Math.abs(share);
    copy.arest = whole(Math.abs(index - middle)) * VOLLEY.arestPerPlace;
  });
}

export function fireOpoint(world: World, parent: Entity, opoint: Opoint): void {
  const isVolley = opoint.facing > LAST_PLAIN_FACING;
  const count = isVolley ? whole(opoint.facing / 10) : 1;
  const copies: Entity[] = [];
  while (copies.length < count) {
    const child = spawnAtPoint(world, parent, opoint, isVolley ? opoint.facing % 10 : opoint.facing);
    if (!child) break;
    copies.push(child);
  }
  if (copies.length === 0) return;
  if (copies.length > 1) fanOut(world, copies);
  if (releasedBy(parent.form, parent.frame)?.threatens) noteRelease(world, parent);
  if (opoint.kind === OPOINT_IN_HAND && !copies[0].form.isCharacter) {
    dropWeapon(world, parent);
    take(parent, copies[0], ObjectType.lightWeapon);
  }
}
