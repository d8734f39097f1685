import { clearBlack, isBmp } from '../../library/pixels';

/** The platform decodes every format, off the main thread. Only a BMP's pixels are touched. */
export async function decodeImage(file: Blob): Promise<ImageBitmap> {
  const bitmap = await createImageBitmap(file);
  if (!isBmp(new Uint8Array(await file.slice(0, 2).arrayBuffer()))) return bitmap;
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const pixels = context.getImageData(0, 0, width, height);
  clearBlack(pixels);
  return createImageBitmap(pixels);
}
