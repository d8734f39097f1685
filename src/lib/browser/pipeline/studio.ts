import type { Pixels } from '../../library/pixels';
import { isSmoothed, type Size, type Studio } from '../../workshop/studio';

/** Kept in memory and not on the graphics card, since every canvas here is read back. */
const contextOf = ({ width, height }: Size): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;

function canvasOf(pixels: Pixels): OffscreenCanvas {
  const context = contextOf(pixels);
  const image = context.createImageData(pixels.width, pixels.height);
  image.data.set(pixels.data);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function pixelsOf(image: ImageBitmap | OffscreenCanvas, size: Size): Pixels {
  const context = contextOf(size);
  context.imageSmoothingEnabled = isSmoothed(image, size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, size.width, size.height);
  return context.getImageData(0, 0, size.width, size.height);
}

const pngOf = async (canvas: OffscreenCanvas): Promise<Uint8Array> =>
  new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());

/** The canvas in a browser. */
export const studio: Studio = {
  async decode(file) {
    const bitmap = await createImageBitmap(new Blob([file as Uint8Array<ArrayBuffer>])).catch(() => null);
    if (!bitmap) return null;
    const pixels = pixelsOf(bitmap, bitmap);
    bitmap.close();
    return pixels;
  },
  encode: (pixels) => pngOf(canvasOf(pixels)),
  paint(drawing) {
    const context = contextOf(drawing);
    drawing.draw(context);
    return pngOf(context.canvas);
  },
  resize: (pixels, size) => pixelsOf(canvasOf(pixels), size),
};
