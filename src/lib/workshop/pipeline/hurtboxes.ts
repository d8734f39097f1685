import type { MoveFile } from '../../foitin/files/schema';
import type { Rect } from '../../game/scene';
import { asWritten, hurtboxesByTicks } from '../fighter/ticks';
import { Grid, type Block } from './grid';
import { areaOf, boundsOf, partWithin, withoutBlinks, type Silhouette } from './silhouette';

/*
 * Every box earns the solid area that it holds, and pays a price for its whole area. At a high price the torso's box
 * will not stretch along a thin arm, which then gets a box of its own. The price is lowered until enough is covered.
 */

const PRICES = [0.5, 0.42, 0.35, 0.29, 0.24, 0.19, 0.14, 0.08];

/** The share of the silhouette to cover, and the most area to spend, as a multiple of the silhouette's. */
const AIM = { cover: 0.93, area: 1.7 };

/** Within this of the aim, boxes still cover 90% in 1.8 times the area. */
const STEADY_SHORTFALL = 0.025;

/** Where the neck and the hips may be, as shares of the way down the body. */
const NECK = [0.12, 0.3];
const HIPS = [0.46, 0.66];

/** What stands out past both head and legs by more than this share of the body's length is a limb, not torso. */
const OVERHANG = 0.06;

/** Smaller than this share of the body, what sticks out is a wisp of hair or a hem, and not a limb. */
const SMALLEST_LIMB = 0.01;
const MOST_LIMBS = 5;

/** Wider than this for its height, a body is lying down. */
const LYING = 1.5;

function rowsBetween({ rows }: Grid, shares: number[]): number[] {
  const [first, last] = shares.map((share) => Math.round(share * rows));
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function withoutArms(torso: Block, others: Block[], overhang: number): Block {
  const [from, to] = [Math.min(...others.map(({ x }) => x)), Math.max(...others.map(({ x, w }) => x + w))];
  const left = torso.x < from - 2 * overhang ? from - overhang : torso.x;
  const right = torso.x + torso.w > to + 2 * overhang ? to + overhang : torso.x + torso.w;
  return { ...torso, x: left, w: Math.max(0, right - left) };
}

/** Head, torso and legs, one above the other. */
function trunkOf(grid: Grid, price: number): Block[] {
  const heads = grid.blocksFrom(0, price);
  const legs = rowsBetween(grid, HIPS).map((hips) => ({
    hips,
    block: grid.blocksFrom(hips, price)[grid.rows],
  }));
  const choices = rowsBetween(grid, NECK).flatMap((neck) => {
    const torsos = grid.blocksFrom(neck, price);
    return legs.map(({ hips, block }) => [heads[neck], torsos[hips], block]);
  });
  const worthOf = (blocks: Block[]): number => blocks.reduce((sum, { worth }) => sum + worth, 0);
  const [head, torso, lower] = choices.reduce((best, choice) =>
    worthOf(choice) > worthOf(best) ? choice : best,
  );
  return [head, withoutArms(torso, [head, lower], Math.round(OVERHANG * grid.rows)), lower];
}

/** By how much boxes that do not overlap miss the aim; 0 if they meet it. */
function shortfall(shape: Silhouette, boxes: readonly Rect[]): number {
  const area = areaOf(shape);
  const covered = boxes.reduce((sum, box) => sum + areaOf(partWithin(shape, box)), 0);
  const spent = boxes.reduce((sum, { w, h }) => sum + w * h, 0);
  return Math.max(0, 1 - covered / area / AIM.cover) + Math.max(0, spent / area / AIM.area - 1) / 2;
}

/** Head, torso and legs, then the limb that sticks out. A sprawling pose gets more boxes. None overlap. */
export function fitHurtboxes(shape: Silhouette): Rect[] {
  if (shape.length === 0) return [];
  const bounds = boundsOf(shape);
  const grid = new Grid(shape, bounds.w > LYING * bounds.h);
  const smallestLimb = SMALLEST_LIMB * grid.fill.reduce((sum, share) => sum + share);
  const attempts: Block[][] = [];
  let best = { boxes: [bounds], miss: Infinity };

  for (let limbs = 1; limbs <= MOST_LIMBS; limbs++) {
    for (const [index, price] of PRICES.entries()) {
      const blocks = (attempts[index] ??= trunkOf(grid, price));
      const limb = grid.bestBeside(blocks, price);
      if (limb.worth > smallestLimb / limbs) blocks.push(limb);
      const boxes = blocks.map((block) => grid.boxOf(block)).filter(({ w }) => w > 0);
      const miss = shortfall(shape, boxes);
      if (miss === 0) return boxes;
      if (miss < best.miss) best = { boxes, miss };
    }
  }
  return best.boxes;
}

/** A loop keeps one set of boxes if it fits every frame, so that no range depends on how long a fighter has stood. */
export function hurtboxesFor(
  frames: readonly Silhouette[],
  { total, loop }: MoveFile,
): NonNullable<MoveFile['hurtboxes']> {
  const shapes = withoutBlinks(frames);
  const first = fitHurtboxes(shapes[0]);
  const isSteady = loop && shapes.every((shape) => shortfall(shape, first) < STEADY_SHORTFALL);
  const fitted = isSteady ? [first] : [first, ...shapes.slice(1).map(fitHurtboxes)];
  return hurtboxesByTicks(fitted.map(asWritten), total);
}
