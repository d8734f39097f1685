import type { Stage } from '../../game/ruleset';
import type { Camera } from './camera';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** What each part of the picture is drawn with. */
export interface Pen {
  context: Context;
  camera: Camera;
  stage: Stage;
}

export const TURN = 2 * Math.PI;

/** In CSS pixels. */
export const LETTER_SIZE = 10;

/** A line's width in whole canvas pixels, so that it stays sharp. */
export const lineWidth = ({ density }: Camera, cssPixels: number): number =>
  Math.max(1, Math.floor(cssPixels * density));

/** `color` is `#rrggbb`, and `opacity` runs from 0 to 1. */
export const translucent = (color: string, opacity: number): string =>
  color +
  Math.round(opacity * 255)
    .toString(16)
    .padStart(2, '0');
