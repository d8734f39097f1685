import { createCanvas, ImageData, loadImage, type Canvas, type Image } from '@napi-rs/canvas';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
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

/** The canvas's own encoder tries every filter on every row, which takes longer than all the rest of a packing. */
const QUICK_PNG = { filterType: 1, deflateLevel: 4, deflateStrategy: constants.Z_DEFAULT_STRATEGY };

async function encode({ width, height, data }: Pixels): Promise<Uint8Array> {
  const image = { width, height, data: Buffer.from(data.buffer, data.byteOffset, data.length) };
  return PNG.sync.write(image as PNG, { ...QUICK_PNG });
}

/** The canvas under Node. */
export const studio: Studio = {
  async decode(file) {
    const image = await openImage(file);
    return image && pixelsOf(image, image);
  },
  encode,
  paint: (drawing) =>
    encode(painted(drawing).getContext('2d').getImageData(0, 0, drawing.width, drawing.height)),
  resize: (pixels, size) => pixelsOf(canvasOf(pixels), size),
};
