import { imageMeta } from 'image-meta';
import { LIMITS } from '../game/limits';
import type { Problem } from '../game/problem';

/** What every browser decodes. */
const IMAGE_TYPES = ['png', 'webp', 'bmp', 'jpg', 'gif'];

export interface ImageHeader {
  type: string;
  width: number;
  height: number;
}

/** Goes by the first bytes, since files are often misnamed. Null for what is no image. */
export function readImageHeader(bytes: Uint8Array): ImageHeader | null {
  try {
    const { type = '', width, height } = imageMeta(bytes);
    return IMAGE_TYPES.includes(type) ? { type, width, height } : null;
  } catch {
    return null;
  }
}

/** Finds an image that is too large before anything decodes it. */
export const imageProblem = (file: string, bytes: Uint8Array): Problem | null =>
  headerProblem(file, readImageHeader(bytes));

export function headerProblem(file: string, header: ImageHeader | null): Problem | null {
  if (!header) {
    return { severity: 'warning', file, message: 'this is not a PNG, WebP or BMP image, so it is not drawn' };
  }
  const { width, height } = header;
  if (Math.max(width, height) <= LIMITS.imageSide && width * height <= LIMITS.imagePixels) return null;
  const limit = `${LIMITS.imageSide.toLocaleString('en')} px a side and ${LIMITS.imagePixels / 1e6} megapixels`;
  return { severity: 'error', file, message: `the image is ${width} x ${height} px; the limit is ${limit}` };
}
