import { createCanvas } from '@napi-rs/canvas';
import { canvasOf, openImage, studio } from '../cli/studio';
import type { Canvases } from '../lib/library/atlas';

/** Twice the largest size at which the page shows one. */
const PORTRAIT_SIDE = 128;
const PORTRAIT_QUALITY = 85;

/** Encodes as WebP, which is exact at a quality of 100. */
export const nodeCanvases = (quality: number): Canvases => ({
  decode: studio.decode,
  encode: (pixels) => canvasOf(pixels).encode('webp', quality),
});

export async function shrinkPortrait(file: Uint8Array): Promise<Uint8Array | null> {
  const image = await openImage(file);
  if (!image) return null;
  const scale = Math.min(1, PORTRAIT_SIDE / Math.max(image.width, image.height));
  const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.encode('webp', PORTRAIT_QUALITY);
}
