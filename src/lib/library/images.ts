import { imageMeta } from 'image-meta';
import type { FileTree } from '../game/files';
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
    return IMAGE_TYPES.includes(type) && width > 0 && height > 0 ? { type, width, height } : null;
  } catch {
    return null;
  }
}

/** Holds the size of any image but a JPEG, whose notes come first. */
const HEADER_BYTES = 256;

export async function imageHeaderAt(tree: FileTree, path: string): Promise<ImageHeader | null> {
  const start = await tree.peek?.(path, HEADER_BYTES);
  const isJpeg = start?.[0] === 0xff;
  return readImageHeader(start && !isJpeg ? start : await tree.read(path));
}

/** Finds an image that is too large before anything decodes it. */
export const imageProblem = (file: string, bytes: Uint8Array): Problem | null =>
  headerProblem(file, readImageHeader(bytes));

export function headerProblem(file: string, header: ImageHeader | null): Problem | null {
  if (!header) {
    const message = 'this is not a PNG, WebP or BMP image, so it is not drawn';
    return { severity: 'warning', file, message, topic: 'Files that are no image' };
  }
  const { width, height } = header;
  if (Math.max(width, height) <= LIMITS.imageSide && width * height <= LIMITS.imagePixels) return null;
  const limit = `${LIMITS.imageSide.toLocaleString('en')} px a side and ${LIMITS.imagePixels / 1e6} megapixels`;
  return { severity: 'error', file, message: `the image is ${width} x ${height} px; the limit is ${limit}` };
}
