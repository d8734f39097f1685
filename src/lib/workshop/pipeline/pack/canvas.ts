import { LIMITS } from '../../../game/limits';
import { InputError } from '../../../game/problem';
import type { Rect } from '../../../game/scene';
import { blankPixels, copyPixels, type Pixels } from '../../../library/pixels';
import { PORTRAIT_SIDE } from '../../fighter/paths';
import type { Vec } from '../../puppet/vector';
import type { Size, Studio } from '../../studio';
import { DEFAULT_COLOR } from '../design';
import { boundsOf, partWithin, type Silhouette } from '../silhouette';

export function checkSize({ width, height }: Size, what: string): void {
  if (Math.max(width, height) <= LIMITS.imageSide && width * height <= LIMITS.imagePixels) return;
  throw new InputError(`${what} would be ${width} x ${height} px, which is past the limit for an image`);
}

/** The smallest canvas that shows all of the rectangles, which are measured from the pivot at its bottom centre. */
export function canvasAround(rects: readonly Rect[]): Size {
  const half = rects.reduce((most, { x, w }) => Math.max(most, -x, x + w), 1);
  const size = { width: 2 * half, height: rects.reduce((most, { y }) => Math.max(most, -y), 1) };
  checkSize(size, 'a canvas that holds every frame');
  return size;
}

/** A part of an image, which may reach outside it. */
export function crop(pixels: Pixels, { x, y, w, h }: Rect): Pixels {
  const result = blankPixels(w, h);
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  const [right, bottom] = [Math.min(pixels.width, x + w), Math.min(pixels.height, y + h)];
  const part = { x: left, y: top, w: right - left, h: bottom - top };
  if (part.w > 0) copyPixels(pixels, part, result, left - x, top - y);
  return result;
}

export const placeOn = ({ width, height }: Size, pixels: Pixels, [x, y]: Vec): Pixels =>
  crop(pixels, { x: x - width / 2, y: y - height, w: width, h: height });

/** Shares of the fighter's height. */
const BUST = { side: 0.34, head: 0.15, above: 0.02 };

/** Head and shoulders. `shape` is measured from the image's corner. */
export function portraitFrom(pixels: Pixels, shape: Silhouette, studio: Studio): Pixels {
  const bounds = boundsOf(shape);
  const [side, headHeight, above] = [BUST.side, BUST.head, BUST.above].map((share) =>
    Math.ceil(share * bounds.h),
  );
  const head = boundsOf(partWithin(shape, { ...bounds, h: headHeight }));
  const part = { x: Math.round(head.x + (head.w - side) / 2), y: bounds.y - above, w: side, h: side };
  return studio.resize(crop(pixels, part), { width: PORTRAIT_SIDE, height: PORTRAIT_SIDE });
}

/** Colours that agree in these bits count as one. */
const ALIKE = 0xe0e0e0;

/** The colour that there is most of, with vivid ones counting for more. */
export function mainColorOf({ data }: Pixels): string {
  const votes = new Map<number, number>();
  let [best, most] = [DEFAULT_COLOR, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 255) continue;
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    const color = (red << 16) | (green << 8) | blue;
    const vividness = Math.max(red, green, blue) - Math.min(red, green, blue);
    const count = (votes.get(color & ALIKE) ?? 0) + vividness ** 2;
    votes.set(color & ALIKE, count);
    if (count > most) [best, most] = [`#${color.toString(16).padStart(6, '0')}`, count];
  }
  return best;
}
