import { DIRECTIONS } from '../../game/input';
import type { Cpoint } from '../files/data';
import { Fall, ItrKind, Next, Pose, State } from '../model/names';
import { beginMove, BUILT_IN, noteRelease, report } from './conduct';
import { goTo, goToSigned, layer, NOBODY, pin, pointX, pointY, reversed, whole, type Entity } from './entity';
import { wearCopy } from './forms';
import { across, inward, pressesAttack, pressesJump } from './pad';
import type { Touch } from './touches';
import { injure } from './vitals';
import { inSlot, type World } from './world';

const GRAB_TIME = 300;
const BREAK_FREE = { vx: 4, vy: -3 };
const LET_GO = { y: -2, vy: -3 };
const PUMMEL_LAG = { holder: 2, captive: -3 };
const STEERING_AGE = 2;
export const COPY_FORM = -1;

/** The tens digit of `cover`. */
const COVER_FACING = { alike: 1, opposite: 2 };

function part(holder: Entity, captive: Entity): void {
  holder.captive = captive.captor = NOBODY;
}

export function grab(world: World, touch: Touch): void {
  const { attacker: holder, victim: captive, itr } = touch;
  if (holder.captor !== NOBODY || holder.captive !== NOBODY) return;
  const fromFront = holder.facing !== captive.facing;
  const holding = holder.form.frames[fromFront ? itr.catchingact : itr.catchingactBack];
  const caught = captive.form.frames[fromFront ? itr.caughtact : itr.caughtactBack];
  if (!holding || !caught) return;

  const rival = inSlot(world, captive.captor);
  if (rival) part(rival, captive);
  holder.frame = holding;
  captive.frame = caught;
  holder.captive = captive.slot;
  captive.captor = holder.slot;
  holder.grabTimer = GRAB_TIME;
  holder.grabbedOn = world.tick;
  holder.vx = captive.vx = captive.fall = 0;
  holder.facing = holder.x > captive.x ? -1 : 1;
  captive.facing = reversed(holder.facing);
  if (holding.hold && caught.held) {
    const half = (pointX(captive, caught.held) - pointX(holder, holding.hold)) / 2;
    holder.x += half;
    captive.x -= half;
  }

  // Walking into a stunned fighter is no move until it takes hold.
  if (itr.kind === ItrKind.grabStunned) {
    beginMove(world, holder, BUILT_IN);
    noteRelease(world, holder);
  }
  report(world, holder, captive, { stun: 'grabbed', detail: 'throw', damage: 0 }, touch);
}

function breakFree(holder: Entity, captive: Entity): void {
  part(holder, captive);
  goTo(holder, Pose.standing);
  goTo(captive, Pose.fallBackward + Fall.rising);
  captive.vx = holder.x > captive.x ? -BREAK_FREE.vx : BREAK_FREE.vx;
  captive.vy = BREAK_FREE.vy;
}

function chooseAction(world: World, holder: Entity, captive: Entity, hold: Cpoint): void {
  const { pad } = holder;
  let action = 0;
  if (pressesAttack(pad)) action = pad.held & DIRECTIONS && hold.taction !== 0 ? hold.taction : hold.aaction;
  if (pressesJump(pad) && hold.jaction !== 0) action = hold.jaction;
  if (action === 0) return;
  goToSigned(holder, action);
  holder.age = captive.age = 0;
  beginMove(world, holder, BUILT_IN);
}

function toss(world: World, holder: Entity, captive: Entity, hold: Cpoint): void {
  part(holder, captive);
  goToSigned(captive, hold.vaction);
  captive.x = pointX(holder, hold);
  captive.y = pointY(holder, hold);
  captive.vx = hold.throwvx * holder.facing;
  captive.vy = hold.throwvy;
  captive.vz = hold.throwvz * inward(holder.pad.held);
  captive.throwInjury = Math.max(0, hold.throwinjury);
  captive.thrower = holder.slot;
  noteRelease(world, holder);

  const { next } = holder.frame;
  if (hold.throwinjury === COPY_FORM && holder.form.isCharacter) {
    holder.copiedForm = captive.form;
    wearCopy(world, holder);
  } else goToSigned(holder, Math.abs(next) === Next.idle ? Pose.standing : next);
  holder.age = 0;
}

/** The timer, the holder's keys and the throw. */
function struggle(world: World, holder: Entity, captive: Entity, hold: Cpoint): void {
  // The timer starts with the first whole tick of the hold.
  if (holder.grabbedOn !== world.tick) {
    holder.grabTimer -= Math.abs(hold.decrease);
    if (hold.decrease < 0 && holder.grabTimer < 0) return breakFree(holder, captive);
    chooseAction(world, holder, captive, hold);
  }
  const now = holder.frame.hold;
  if (!now) return;
  if (now.throwvx !== 0) return toss(world, holder, captive, now);
  const way = across(holder.pad.held) * Math.sign(now.dircontrol);
  if (way !== 0 && holder.age === STEERING_AGE) holder.facing = way > 0 ? 1 : -1;
}

function pummel(world: World, holder: Entity, captive: Entity, hold: Cpoint): void {
  const damage = Math.abs(hold.injury);
  injure(world, captive, damage);
  // Ageing the frame is what deals the injury only once.
  holder.seen = holder.frame;
  holder.age = 1;
  if (hold.injury > 0) {
    holder.lag = PUMMEL_LAG.holder;
    captive.lag = PUMMEL_LAG.captive;
  }
  const spot = { x: pointX(holder, hold), y: pointY(holder, hold) };
  report(world, holder, captive, { stun: 'grabbed', detail: null, damage }, spot);
}

function place(holder: Entity, captive: Entity, hold: Cpoint): void {
  if (hold.hurtable === 0 || captive.lag === 0) goToSigned(captive, hold.vaction);
  const facing = whole(hold.cover / 10);
  if (facing === COVER_FACING.alike) captive.facing = holder.facing;
  if (facing === COVER_FACING.opposite) captive.facing = reversed(holder.facing);
  const { held, centerx, centery } = captive.frame;
  pin(captive, held ?? { x: centerx, y: centery }, pointX(holder, hold), pointY(holder, hold));
  layer(captive, holder, hold.cover % 10 !== 0);
}

/** One tick of a frame with a holder's cpoint. */
export function keepHold(world: World, holder: Entity, hold: Cpoint): void {
  const captive = inSlot(world, holder.captive);
  if (!captive?.frame.held) {
    if (captive) part(holder, captive);
    return goTo(holder, Pose.standing);
  }
  if (holder.lag >= 0) struggle(world, holder, captive, hold);
  const { frame } = holder;
  if (holder.captive === NOBODY || !frame.hold || frame.state !== State.catching) return;
  const isNew = holder.age === 0 || frame !== holder.seen;
  place(holder, captive, frame.hold);
  if (frame.hold.injury !== 0 && isNew) pummel(world, holder, captive, frame.hold);
}

/** Ends a grab that either side has left, and drops a character that is in a captive's frame with no holder. */
export function checkCaptivity(world: World, captive: Entity): void {
  const holder = inSlot(world, captive.captor);
  if (holder?.frame.hold) return;
  if (holder) part(holder, captive);
  if (!captive.frame.held || !captive.form.isCharacter) return;
  goTo(captive, Pose.airborne);
  captive.y = Math.min(captive.y, LET_GO.y);
  captive.vy = LET_GO.vy;
}
