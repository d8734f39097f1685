import type { Kit } from './kit';
import type { LocalBox, Move } from './move';
import { onStage } from './play/motion';
import { NONE, type Fighter } from './play/state';
import { PIXEL } from './units';

/* Rules out attacks that must miss a stunned opponent, without playing them. It errs only toward "may reach". */

/** A move's ticks that can hit. */
export interface Sweep {
  ticks: readonly {
    tick: number;
    /** The box around its hitboxes. */
    box: LocalBox;
    /** How far root motion may have carried it by then, and how high if it began on the ground. */
    travelled: number;
    height: number;
  }[];
  /** Whether it sets its own height. */
  isGuided: boolean;
}

/** `head` is the ground that entering the move may cover beforehand. */
export function sweepOf({ frames }: Move, { gravity }: Kit, head: number): Sweep {
  const ticks = [];
  let [travelled, height, vy] = [head, 0, 0];
  for (let tick = 1; tick < frames.length; tick++) {
    const { dx, dy, isGuided, hitboxes } = frames[tick];
    travelled += Math.abs(dx);
    if (isGuided) vy = dy;
    height = Math.min(height + vy, 0);
    vy = height < 0 ? vy + gravity : 0;
    if (hitboxes.length > 0) ticks.push({ tick, box: hitboxes.reduce(around), travelled, height });
  }
  return { ticks, isGuided: frames.some(({ isGuided }) => isGuided) };
}

const around = (a: LocalBox, b: LocalBox): LocalBox => ({
  back: Math.min(a.back, b.back),
  front: Math.max(a.front, b.front),
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});

const heightAfter = ({ y, vy }: Fighter, { gravity }: Kit, ticks: number): number =>
  Math.min(0, y + vy * ticks + (gravity * ticks * (ticks - 1)) / 2);

function slideAfter({ slide }: Fighter, ticks: number): number {
  const sliding = Math.min(ticks, Math.ceil(Math.abs(slide) / PIXEL));
  return slide * sliding - (Math.sign(slide) * PIXEL * sliding * (sliding - 1)) / 2;
}

function hurtboxesAfter(
  { move, tick, nextClip }: Fighter,
  { moves }: Kit,
  ticks: number,
): readonly LocalBox[] {
  const { frames, total, loop } = moves[nextClip === NONE ? move : nextClip];
  const reached = nextClip === NONE ? tick + ticks : ticks;
  return frames[loop ? ((reached - 1) % total) + 1 : Math.min(reached, total)].hurtboxes;
}

/** For a move that begins on the next tick, with up to `walked` past ticks turned to walking forward. Pushboxes and walls only ever add to the distance. */
export function mayReach(
  sweep: Sweep,
  attacker: Fighter,
  kit: Kit,
  defender: Fighter,
  theirKit: Kit,
  walked: number,
): boolean {
  const away = Math.sign(defender.x - attacker.x);
  const isAirborne = attacker.y < 0;
  const isFaceToFace =
    (!isAirborne || attacker.facing === away) && (defender.nextClip !== NONE || defender.facing !== away);
  const isReceding = away * defender.vx >= 0 && away * defender.slide >= 0 && attacker.slide === 0;
  for (const { tick, box, travelled, height } of sweep.ticks) {
    const y = heightAfter(defender, theirKit, tick);
    if (defender.mode === 'launched' ? y === 0 : tick > defender.left) return false;
    const front =
      attacker.x +
      away * (walked * (kit.walkSpeed + kit.backSpeed) + travelled + Math.abs(attacker.vx) * tick);
    const isAhead = isFaceToFace && isReceding && away * (defender.x - front) > 0;
    const distance = away * (onStage(defender.x + defender.vx * tick + slideAfter(defender, tick)) - front);
    const above = (isAirborne ? heightAfter(attacker, kit, tick) : height) - y;
    for (const body of hurtboxesAfter(defender, theirKit, tick)) {
      const isLevel =
        (isAirborne && sweep.isGuided) || (above + box.top < body.bottom && body.top < above + box.bottom);
      if (isLevel && (!isAhead || distance < box.front + body.front)) return true;
    }
  }
  return false;
}
