import type { Facing } from '../../game/input';
import type { Kit } from '../kit';
import type { Hit, Move } from '../move';
import { along, PIXEL } from '../units';
import { enter, type Fighter, type Mode } from './state';

/** How a hit with no launch of its own keeps a launched fighter up. */
const JUGGLE_LIFT = -8 * PIXEL;

/** Takes control away from the next tick on. A rise is cut short, and a fall goes on. */
export function stun(fighter: Fighter, mode: Mode, ticks: number, clip: Move): void {
  enter(fighter, mode, ticks);
  fighter.nextClip = clip.index;
  fighter.vx = fighter.landing = fighter.lean = fighter.juggles = 0;
  fighter.vy = Math.max(fighter.vy, 0);
  fighter.hasAirAttack = false;
}

export function knockDown(fighter: Fighter, kit: Kit): void {
  stun(fighter, 'down', kit.clips.knockdown.total, kit.clips.knockdown);
  fighter.crouching = false;
}

export function push(fighter: Fighter, away: Facing, speed: number, rebounds: boolean): void {
  fighter.slide = along(away, speed);
  fighter.slideRebounds = rebounds && speed !== 0;
}

/** Launches a fighter, or keeps one up who already is. No hit adds to the juggles that the first launch allowed. */
export function juggle(fighter: Fighter, kit: Kit, hit: Hit, away: Facing): void {
  const { launch } = hit;
  const remaining = fighter.mode === 'launched' ? fighter.juggles - 1 : hit.juggles;
  stun(fighter, 'launched', 0, kit.clips.launched);
  fighter.crouching = false;
  fighter.vx = launch ? along(away, launch.vx) : 0;
  fighter.vy = launch ? launch.vy : JUGGLE_LIFT;
  if (fighter.health === 0) return;
  if (launch) fighter.juggles = Math.min(remaining, hit.juggles);
  else if (!hit.knockdown) fighter.juggles = remaining;
}
