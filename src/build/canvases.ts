import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';
import type { Canvases } from '../lib/library/atlas';

/** Twice the largest size at which the page shows one. */
const PORTRAIT_SIDE = 128;
const PORTRAIT_QUALITY = 85;

const open = (file: Uint8Array) => loadImage(file).catch(() => null);

/** Encodes as WebP, which is exact at a quality of 100. */
export const nodeCanvases = (quality: number): Canvases => ({
  async decode(file) {
    const image = await open(file);
    if (!image) return null;
    const context = createCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height);
  },

  encode({ data, width, height }) {
    const canvas = createCanvas(width, height);
    canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
    return canvas.encode('webp', quality);
  },
});

export async function shrinkPortrait(file: Uint8Array): Promise<Uint8Array | null> {
  const image = await open(file);
  if (!image) return null;
  const scale = Math.min(1, PORTRAIT_SIDE / Math.max(image.width, image.height));
  const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.encode('webp', PORTRAIT_QUALITY);
}
