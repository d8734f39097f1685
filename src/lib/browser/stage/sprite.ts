import type { Body, Rect, Sprite } from '../../game/scene';
import type { Art, Picture } from '../library';
import { canvasRect, canvasX, canvasY, isPixelArt, isPixelated } from './camera';
import type { Pen } from './pen';

export type Pictures = Pick<Art, 'picture' | 'isAbsent' | 'prepareNextLook'>;

/** The part of an image to draw, and where its corner goes from the pivot, facing right. */
export interface Cutout extends Rect {
  source: CanvasImageSource;
  left: number;
  top: number;
}

/** The cell is in the original image's pixels, of which the picture may hold only a trimmed part. */
export function cutoutOf({ cell, pivot }: Sprite, picture: Picture): Cutout {
  const whole = cell ?? { x: 0, y: 0, w: picture.width, h: picture.height };
  const origin = pivot ?? { x: whole.w / 2, y: whole.h };
  const left = Math.max(whole.x, picture.left);
  const top = Math.max(whole.y, picture.top);
  return {
    source: picture.source,
    x: picture.x + left - picture.left,
    y: picture.y + top - picture.top,
    w: Math.min(whole.x + whole.w, picture.left + picture.w) - left,
    h: Math.min(whole.y + whole.h, picture.top + picture.h) - top,
    left: left - whole.x - origin.x,
    top: top - whole.y - origin.y,
  };
}

const BLOOD = '#b0121c';

let scratch: OffscreenCanvas | undefined;

function whitened(cutout: Cutout, flash: number): Cutout {
  const { source, x, y, w, h } = cutout;
  scratch ??= new OffscreenCanvas(w, h);
  // Setting a size also clears the canvas and its settings.
  scratch.width = w;
  scratch.height = h;
  const context = scratch.getContext('2d')!;
  context.drawImage(source, x, y, w, h, 0, 0, w, h);
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = `rgba(255, 255, 255, ${flash})`;
  context.fillRect(0, 0, w, h);
  return { ...cutout, source: scratch, x: 0, y: 0 };
}

export function drawCutout({ context, camera, stage }: Pen, body: Body, cutout: Cutout): void {
  if (cutout.w <= 0 || cutout.h <= 0) return;
  const { source, x, y, w, h, left, top } = body.flash > 0 ? whitened(cutout, body.flash) : cutout;
  // Pixel art stands on whole pixels, as its boxes do.
  const at = isPixelArt(stage) ? { x: Math.trunc(body.x), y: Math.trunc(body.y) } : body;
  context.save();
  context.imageSmoothingEnabled = !isPixelated(stage, camera.scale);
  context.translate(canvasX(camera, at.x + body.shake), canvasY(camera, at.y, body.z));
  context.scale(body.facing * camera.scale, camera.scale);
  context.drawImage(source, x, y, w, h, left, top, w, h);
  context.restore();

  for (const mark of body.marks ?? []) {
    const spot = canvasRect(camera, { ...mark, x: mark.x + body.shake }, body.z);
    context.fillStyle = BLOOD;
    context.fillRect(spot.x, spot.y, spot.w, spot.h);
  }
}
