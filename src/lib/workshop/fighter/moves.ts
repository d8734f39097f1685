import type { MoveFile } from '../../foitin/files/schema';
import { boxAround, hitboxesOf, hurtboxesOf } from '../puppet/boxes';
import { drawFigure } from '../puppet/draw';
import { drawEnergy, drawSmear } from '../puppet/effects';
import type { Motion } from '../puppet/motions';
import { rig } from '../puppet/skeleton';
import type { Strike } from '../puppet/strikes/strike';
import type { Vec } from '../puppet/vector';
import type { Body, Move, MovePlan, Picture } from './fighter';
import { attackFrames, motionFrames, type Frame } from './frames';
import { asWritten, byTicks, hurtboxesByTicks, type Span } from './ticks';

/** Boxes that `data` states are kept, and the rest come from the poses. */
function perform({ build }: Body, frames: readonly Frame[], data: MoveFile): Move {
  const posed = frames.map((frame) => ({ ...frame, figure: rig(build, frame.pose) }));
  const hurt = posed.map(({ figure, extended }) => asWritten(hurtboxesOf(figure, extended)));
  const hit = posed.map(({ figure, impact }) => (impact ? asWritten(hitboxesOf(figure, impact)) : []));
  // A loop keeps one set of boxes, so that no range depends on how long a fighter has stood there.
  const hurtboxes = hurtboxesByTicks(data.loop ? [hurt[0]] : hurt, data.total);
  const hitboxes = data.active ? byTicks(hit, data.total) : undefined;

  const pictures = posed.map(({ figure, impact }): Picture => (pen, look) => {
    if (impact && !data.throw) drawSmear(pen, figure, impact, look.palette.glow);
    drawFigure(pen, figure, look);
  });
  return {
    data: { ...data, hurtboxes: data.hurtboxes ?? hurtboxes, hitboxes: data.hitboxes ?? hitboxes },
    pictures,
  };
}

/** Standing, walking, reeling: anything that is no attack, in `count` pictures. */
export const movement =
  (motion: Motion, count: number, data: MoveFile): MovePlan =>
  (body) =>
    perform(body, motionFrames(motion, count, body.stance), data);

/** A strike that has no hitbox of its own: casting a projectile, or finishing a throw. */
export const gesture =
  (strike: Strike, active: Span, data: MoveFile): MovePlan =>
  (body) =>
    perform(body, attackFrames([{ strike, active }], data.total, body.stance), data);

export function attack(strike: Strike, { total, active, ...rest }: MoveFile & { active: Span }): MovePlan {
  return gesture(strike, active, { total, startup: active[0] - 1, active, ...rest });
}

type Hit = NonNullable<MoveFile['hits']>[number];

/** A move of several hits, each with its own strike. */
export function flurry(hits: [Strike, Hit][], { total, ...rest }: MoveFile): MovePlan {
  const blows = hits.map(([strike, { active }]) => ({ strike, active }));
  const active = [blows[0].active[0], blows[blows.length - 1].active[1]];
  const data = { total, startup: active[0] - 1, active, ...rest, hits: hits.map(([, hit]) => hit) };
  return (body) => perform(body, attackFrames(blows, total, body.stance), data);
}

const SHOT = { total: 12, pictures: 4 };

/** A ball of energy. Its pivot is under its centre, one and a half radii down. */
export function shot(radius: number, hit: Partial<MoveFile>): MovePlan {
  const { total } = SHOT;
  const centre: Vec = [0, -1.5 * radius];
  const hitboxes = { [`1-${total}`]: asWritten([boxAround([centre], 0.85 * radius)]) };
  const pictures = Array.from({ length: SHOT.pictures }, (_, index): Picture => {
    return (pen, { palette }) => drawEnergy(pen, centre, radius, palette.glow, index / SHOT.pictures);
  });
  return () => ({
    data: { total, loop: true, active: [1, total], ...hit, hurtboxes: { default: [] }, hitboxes },
    pictures,
    isEffect: true,
  });
}
