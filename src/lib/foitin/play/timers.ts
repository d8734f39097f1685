import type { Facing } from '../../game/input';
import type { Kit } from '../kit';
import { takeOff } from './jump';
import { enter, NONE, play, type Fighter, type Rules } from './state';

/** Whether the fighter will be on the ground and free on the next tick that is not hitstop. */
export function willBeFree(fighter: Fighter, kit: Kit): boolean {
  if (fighter.y < 0) return false;
  switch (fighter.mode) {
    case 'free':
      return true;
    case 'move': {
      const hasMore = fighter.nextClip !== NONE || fighter.holding !== NONE || fighter.landing > 0;
      return !hasMore && fighter.tick >= kit.moves[fighter.move].total;
    }
    case 'landing':
    case 'hitstun':
    case 'blockstun':
    case 'getup':
    case 'tech':
      return fighter.left === 0;
    default:
      return false;
  }
}

function advanceClip(fighter: Fighter, kit: Kit, toward: Facing): void {
  if (fighter.nextClip !== NONE) {
    play(fighter, kit.moves[fighter.nextClip]);
    fighter.nextClip = NONE;
    // A fighter who has been struck turns to the attacker; a thrower keeps the throw's facing.
    if (fighter.mode !== 'move') fighter.facing = toward;
    return;
  }
  const { total, loop } = kit.moves[fighter.move];
  if (fighter.tick < total) fighter.tick++;
  else if (fighter.mode === 'move') fighter.tick = total + 1;
  else fighter.tick = loop ? 1 : total;
}

/** Ends a move or a stun: on the ground the fighter is free, and in the air falls the rest of the way. */
function release(fighter: Fighter, kit: Kit): void {
  fighter.combo = 0;
  if (fighter.y < 0) {
    enter(fighter, 'airborne', 0);
    fighter.move = kit.clips.jump.index;
    fighter.tick = kit.clips.jump.total;
  } else {
    enter(fighter, 'free', 0);
    play(fighter, kit.clips.idle);
  }
}

function finishMove(fighter: Fighter, kit: Kit): void {
  if (fighter.y < 0) {
    // A move that rose from the ground holds its last pose until it is back.
    if (fighter.isAirMove) release(fighter, kit);
  } else if (fighter.landing > 0) {
    enter(fighter, 'landing', fighter.landing - 1);
    play(fighter, kit.clips.landing);
    fighter.landing = 0;
  } else {
    release(fighter, kit);
  }
}

function finishTimedMode(fighter: Fighter, kit: Kit, rules: Rules): void {
  if (fighter.mode === 'pre-jump') {
    takeOff(fighter, kit);
  } else if (fighter.mode !== 'down') {
    release(fighter, kit);
  } else if (fighter.health > 0 || rules.refill) {
    enter(fighter, 'getup', kit.clips.getup.total - 1);
    play(fighter, kit.clips.getup);
  } else {
    // Knocked out. Even a looping clip lies still.
    fighter.tick = kit.clips.knockdown.total;
  }
}

/** Moves the fighter's clip and mode on by a tick, ending whatever has run out. */
export function advance(fighter: Fighter, kit: Kit, rules: Rules, toward: Facing): void {
  advanceClip(fighter, kit, toward);
  switch (fighter.mode) {
    case 'free':
    case 'airborne':
    case 'launched':
      return;
    case 'move':
      if (fighter.tick > kit.moves[fighter.move].total && fighter.holding === NONE) finishMove(fighter, kit);
      return;
    case 'grabbed':
      fighter.left--;
      return;
    default:
      if (fighter.left > 0) fighter.left--;
      else finishTimedMode(fighter, kit, rules);
  }
}
