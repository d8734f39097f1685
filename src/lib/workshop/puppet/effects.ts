import { jointsAlong } from './boxes';
import { fillOutlines, outlineOn, type Outline, type Pen } from './outline';
import { lit, shaded } from './palette';
import type { Figure } from './skeleton';
import type { Strike } from './strikes/strike';
import { add, angleOf, lengthOf, polar, rotate, subtract, times, type Vec } from './vector';

const CRESCENT_POINTS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** Thickest at the limb, and thinning to a point where the swing began. */
function crescent(centre: Vec, tip: Vec, arc: number, beyond: number, thickness: number): Outline {
  const arm = subtract(tip, centre);
  const point = (share: number, inward: number): Outline[number] => ({
    at: add(centre, polar(angleOf(arm) - arc * share, lengthOf(arm) + beyond - inward)),
    corner: share === 0 || share === 1,
  });
  const outer = CRESCENT_POINTS.map((share) => point(share, 0));
  const inner = CRESCENT_POINTS.slice(0, -1).map((share) => point(share, thickness * (1 - share) ** 1.4));
  return [...outer, ...inner.reverse()];
}

function shapesAt(origin: Vec, heading: number, size: number, shapes: string): Outline[] {
  const bone = (point: Vec): Vec => add(origin, rotate(times(point, size), heading));
  return shapes.split('|').map((shape) => outlineOn(bone, shape));
}

const BOW_WAVE = '-96,25! -30,27 6,21 23,0 6,-21 -30,-27 -84,-25! -30,-21 0,-14 10,0 0,14 -30,21';
const SHOCK_FRONT = '-50,-92! 44,-68 88,0 44,68 -50,88! 34,54 66,0 34,-56';
const SPEED_LINES = '-20,34! -50,36 -78,34! -50,33 | -34,-33! -70,-35.5 -108,-33! -70,-32';

/** The streak that a blow leaves. It goes behind the figure. */
export function drawSmear(pen: Pen, figure: Figure, { limb, arc, energy }: Strike, color: string): void {
  const { scale, hands } = figure.build;
  const [root, , tip] = jointsAlong(figure, limb);
  const heading = angleOf(subtract(tip, root));
  if (energy !== undefined) drawEnergy(pen, tip, energy * scale, color, figure.pose.ripple, heading);
  if (arc !== 0) {
    fillOutlines(pen, [crescent(root, tip, arc, 22 * scale, 52 * scale)], color);
    fillOutlines(pen, [crescent(root, tip, arc * 0.85, 20 * scale, 17 * scale)], lit(color, 0.85));
    return;
  }
  if (energy !== undefined) return;
  if (limb === 'chest') return fillOutlines(pen, shapesAt(tip, 0, scale, SHOCK_FRONT), lit(color, 0.4));
  const size = Math.max(1, hands * 0.9) * scale;
  fillOutlines(pen, shapesAt(tip, heading, size, BOW_WAVE), lit(color, 0.6));
  fillOutlines(pen, shapesAt(tip, heading, size, SPEED_LINES), color);
}

const FLAME_TONGUES = 5;

/** A ball of energy in flight, with a tail about twice its radius long that flickers with `time`. */
export function drawEnergy(
  pen: Pen,
  centre: Vec,
  radius: number,
  color: string,
  time: number,
  heading = 0,
): void {
  const tongues = Array.from({ length: FLAME_TONGUES }, (_, index) => {
    const across = index / (FLAME_TONGUES - 1) - 0.5;
    const flicker = polar(360 * time + 140 * index, 0.35)[0];
    const tip = `${-2.1 + 1.6 * Math.abs(across) + flicker},${2.1 * across}!`;
    return index === FLAME_TONGUES - 1 ? tip : `${tip} -0.95,${1.7 * across + 0.21}!`;
  });
  const flame = `${tongues.join(' ')} 0,1 0.72,0.7 1,0 0.72,-0.7 0,-1`;
  const layers = [shaded(color, 0.25), color, lit(color, 0.55), lit(color, 1)];
  layers.forEach((layer, depth) => {
    const middle = add(centre, polar(heading, radius * 0.09 * depth));
    fillOutlines(pen, shapesAt(middle, heading, radius * (1 - 0.19 * depth), flame), layer);
  });
}
