import type { Kit } from '../kit';
import { along } from '../units';
import { ACROSS, UPRIGHT } from './pad';
import { enter, play, type Fighter } from './state';

/** Leaves the ground on this tick. A diagonal may have been held on any tick of the pre-jump. */
export function takeOff(fighter: Fighter, kit: Kit): void {
  aimJump(fighter);
  const lean = fighter.lean * fighter.facing;
  const { jump, jump_f, jump_b } = kit.clips;
  enter(fighter, 'airborne', 0);
  play(fighter, lean === 0 ? jump : lean > 0 ? jump_f : jump_b);
  fighter.vx = along(fighter.lean, lean > 0 ? kit.jumpForward : kit.jumpBack);
  fighter.vy = kit.jumpVelocity;
  fighter.lean = 0;
  fighter.jumping = fighter.hasAirAttack = true;
  fighter.landing = kit.landing;
}

export function aimJump(fighter: Fighter): void {
  const { direction } = fighter.pad;
  if (UPRIGHT[direction] > 0 && ACROSS[direction] !== 0) fighter.lean = ACROSS[direction];
}

export function startJump(fighter: Fighter, kit: Kit): void {
  fighter.crouching = false;
  fighter.landing = fighter.lean = 0;
  if (kit.preJump === 0) return takeOff(fighter, kit);
  enter(fighter, 'pre-jump', kit.preJump - 1);
  play(fighter, kit.clips.pre_jump);
  aimJump(fighter);
}
