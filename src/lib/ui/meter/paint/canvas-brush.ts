import { lettering, PADDING } from '$lib/browser/stage/lettering';
import type { Context } from '$lib/browser/stage/pen';
import { plainColor, type Brush } from './brush';

const ANCHORS = { start: 0, middle: 0.5, end: 1 };
const SOLID: number[] = [];

/** The context must be scaled by `density`. Text is in `family`, or else in the system's typewriter face. */
export const canvasBrush = (context: Context, density: number, family?: string): Brush => ({
  box(color, x, y, width, height) {
    context.fillStyle = plainColor(color);
    context.fillRect(x, y, width, height);
  },

  path({ fill, stroke, width = 1, dashes = SOLID }, trace) {
    context.beginPath();
    trace(context);
    if (fill) {
      context.fillStyle = plainColor(fill);
      context.fill();
    }
    if (!stroke) return;
    context.strokeStyle = plainColor(stroke);
    context.lineWidth = width;
    context.lineJoin = 'round';
    context.setLineDash(dashes);
    context.stroke();
  },

  text(text, x, y, { size, color, halo, anchor = 'start' }) {
    const picture = lettering(text, { size, color: plainColor(color), halo, family }, density);
    const [width, height] = [picture.width / density, picture.height / density];
    const left = x - PADDING - ANCHORS[anchor] * (width - 2 * PADDING);
    // Off the canvas's own pixels, letters would blur.
    const snapped = (pixels: number): number => Math.round(pixels * density) / density;
    context.drawImage(picture, snapped(left), snapped(y - height / 2), width, height);
  },
});
