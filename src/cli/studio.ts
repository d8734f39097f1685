import { createCanvas, ImageData, loadImage, type Canvas, type Image } from '@napi-rs/canvas';
import type { Pixels } from '../lib/library/pixels';
import { isSmoothed, type Drawing, type Size, type Studio } from '../lib/workshop/studio';

export const openImage = (file: Uint8Array): Promise<Image | null> => loadImage(file).catch(() => null);

export function canvasOf({ data, width, height }: Pixels): Canvas {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

export function painted({ width, height, draw }: Drawing): Canvas {
  const canvas = createCanvas(width, height);
  draw(canvas.getContext('2d'));
  return canvas;
}

function pixelsOf(image: Image | Canvas, size: Size): Pixels {
  const { width, height } = size;
  const context = createCanvas(width, height).getContext('2d');
  context.imageSmoothingEnabled = height !== image.height && isSmoothed(image, size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

/** The canvas under Node. */
export const studio: Studio = {
  async decode(file) {
    const image = await openImage(file);
    return image && pixelsOf(image, image);
  },
  encode: (pixels) => canvasOf(pixels).encode('png'),
  paint: (drawing) => painted(drawing).encode('png'),
  resize: (pixels, size) => pixelsOf(canvasOf(pixels), size),
};
