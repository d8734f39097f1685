import type { Kit } from '../kit';
import { along, PIXEL, STAGE_EDGE } from '../units';
import { knockDown } from './reactions';
import { enter, type Fighter, type Rules, type State } from './state';

const WALL = STAGE_EDGE * PIXEL;

export const PUSHBOX_HEIGHT = 200 * PIXEL;

export const onStage = (x: number): number => Math.max(-WALL, Math.min(WALL, x));

function touchDown(fighter: Fighter, kit: Kit): void {
  fighter.y = fighter.vx = fighter.vy = 0;
  fighter.jumping = fighter.hasAirAttack = false;
  if (fighter.mode === 'launched') {
    knockDown(fighter, kit);
  } else if (fighter.mode === 'airborne' || fighter.isAirMove) {
    enter(fighter, 'landing', fighter.landing);
    fighter.landing = 0;
    fighter.nextClip = kit.clips.landing.index;
  }
}

/** Moves a fighter by its own speed, its move's root motion and gravity. */
export function travel(fighter: Fighter, kit: Kit): void {
  if (fighter.mode === 'grabbed') return;
  const move = fighter.mode === 'move' ? kit.moves[fighter.move] : null;
  if (move) {
    const frame = move.frames[fighter.tick];
    fighter.x += along(fighter.facing, frame.dx);
    if (frame.isGuided) {
      fighter.vx = 0;
      fighter.vy = frame.dy;
    }
  }
  fighter.x = onStage(fighter.x + fighter.vx);
  fighter.y += fighter.vy;
  if (fighter.y >= 0) return touchDown(fighter, kit);
  fighter.vy += kit.gravity;
  if (move && !fighter.isAirMove) fighter.landing = move.landing ?? 0;
}

/** Plays a tick of pushback, and returns how far it moves the opponent instead. */
function slide(fighter: Fighter): number {
  const distance = fighter.slide;
  if (distance === 0) return 0;
  const wanted = fighter.x + distance;
  const rebounds = fighter.slideRebounds;
  fighter.x = onStage(wanted);
  fighter.slide = distance > 0 ? Math.max(distance - PIXEL, 0) : Math.min(distance + PIXEL, 0);
  if (fighter.slide === 0) fighter.slideRebounds = false;
  return rebounds ? fighter.x - wanted : 0;
}

export function pushBack(first: Fighter, second: Fighter): void {
  const ontoSecond = slide(first);
  const ontoFirst = slide(second);
  first.x = onStage(first.x + ontoFirst);
  second.x = onStage(second.x + ontoSecond);
}

/** Each gives half, rounded up so that neither side is favoured. What a wall refuses, the other gives. */
function part(left: Fighter, right: Fighter, touching: number): void {
  const overlap = touching - (right.x - left.x);
  if (overlap <= 0) return;
  const half = (overlap + 1) >> 1;
  left.x = Math.min(Math.max(left.x - half, -WALL), WALL - touching);
  right.x = Math.max(Math.min(right.x + half, WALL), -WALL + touching);
}

/** Keeps the pushboxes apart, and notes who is on which side. */
export function separate(state: State, rules: Rules): void {
  const first = state.fighters[0];
  const second = state.fighters[1];
  const solid = !first.jumping && !second.jumping && Math.abs(first.y - second.y) < PUSHBOX_HEIGHT;
  if (!(solid && state.solid) && first.x !== second.x) state.side = first.x < second.x ? 1 : -1;
  state.solid = solid;
  if (!solid) return;
  if (state.side === 1) part(first, second, rules.touching);
  else part(second, first, rules.touching);
}
