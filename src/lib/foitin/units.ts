/** Positions and speeds are whole thousandths of a pixel. */
export const PIXEL = 1000;

/** Halves round away from zero, so that a mirrored value rounds to the mirror. Never -0. */
export const toMillis = (pixels: number): number =>
  (Math.sign(pixels) * Math.round(Math.abs(pixels) * PIXEL)) | 0;

export const toPixels = (millis: number): number => millis / PIXEL;

/** A forward distance as a distance on stage. A plain product would make -0 of 0, which is slow and unequal. */
export const along: (facing: number, forward: number) => number = Math.imul;

export const STAGE_EDGE = 800;
