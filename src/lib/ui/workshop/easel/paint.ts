import type { Art } from '$lib/browser/library';
import { cutoutOf } from '$lib/browser/stage/sprite';
import type { View } from './geometry';
import type { Layer } from './subject';

const SKIN_OPACITY = 0.25;
const SKIN_BOX_OPACITY = 0.5;
const DASH = 3;

function paintSprite(context: CanvasRenderingContext2D, art: Art, { sprite }: Layer): void {
  const picture = sprite && art.picture(sprite.image);
  if (!sprite || !picture) return;
  const { source, x, y, w, h, left, top } = cutoutOf(sprite, picture);
  if (w > 0 && h > 0) context.drawImage(source, x, y, w, h, left, top, w, h);
}

export interface Painting {
  art: Art;
  layer: Layer;
  /** Drawn faintly underneath, with the outlines of their boxes. */
  skins: Layer[];
  isPixelArt: boolean;
}

export function paint(canvas: HTMLCanvasElement, view: View, density: number, painting: Painting): void {
  const { art, layer, skins, isPixelArt } = painting;
  const context = canvas.getContext('2d')!;
  context.reset();
  context.scale(density, density);
  context.translate(view.x, view.y);
  context.scale(view.scale, view.scale);
  context.imageSmoothingEnabled = !isPixelArt;
  context.lineWidth = 1 / view.scale;
  context.setLineDash([DASH / view.scale]);
  for (const skin of skins) {
    context.globalAlpha = SKIN_OPACITY;
    paintSprite(context, art, skin);
    context.globalAlpha = SKIN_BOX_OPACITY;
    for (const { rect, color } of skin.marks) {
      context.strokeStyle = color;
      context.strokeRect(rect.x, rect.y, rect.w, rect.h);
    }
  }
  context.globalAlpha = 1;
  paintSprite(context, art, layer);
}
