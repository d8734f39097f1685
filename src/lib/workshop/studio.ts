import type { FileTree } from '../game/files';
import { InputError } from '../game/problem';
import type { Canvases } from '../library/atlas';
import { imageProblem, readImageHeader } from '../library/images';
import type { Pixels } from '../library/pixels';
import type { Pen } from './puppet/outline';

export interface Size {
  width: number;
  height: number;
}

export type Brush = Pen &
  Pick<CanvasRenderingContext2D, 'translate' | 'fillRect'> & {
    setTransform(a: number, b: number, c: number, d: number, e: number, f: number): void;
  };

/** A picture that has not been put on a canvas yet. */
export interface Drawing extends Size {
  draw(brush: Brush): void;
}

/** The platform's canvas, which the page and the command each hand to the pipeline. It encodes as PNG. */
export interface Studio extends Canvases {
  paint(drawing: Drawing): Promise<Uint8Array>;
  resize(pixels: Pixels, size: Size): Pixels;
}

/** Told the share of a job that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Gives a function to call after each of `total` steps. */
export function countSteps(total: number, onProgress?: OnProgress): () => void {
  let done = 0;
  return () => onProgress?.(++done / total);
}

/** Art that is enlarged this much is pixel art, and keeps its hard edges. */
export const isSmoothed = (from: Size, to: Size): boolean => to.height < 2 * from.height;

const PNG_END = { mark: 'IEND', within: 1024 };
const WEBP_LENGTH = { at: 4, leavesOut: 8 };

/** A render that was interrupted leaves such a file, and decoders draw its top part without a word. */
function isCutShort(bytes: Uint8Array, type: string): boolean {
  if (type === 'png') return !String.fromCharCode(...bytes.subarray(-PNG_END.within)).includes(PNG_END.mark);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return type === 'webp' && view.getUint32(WEBP_LENGTH.at, true) + WEBP_LENGTH.leavesOut > bytes.length;
}

/** Rejects with `InputError` for a file that is no image, or is past the limits. */
export async function readPixels(tree: FileTree, path: string, studio: Studio): Promise<Pixels> {
  const bytes = await tree.read(path);
  const problem = imageProblem(path, bytes);
  if (problem?.severity === 'error') throw new InputError(`${path}: ${problem.message}`);
  const header = readImageHeader(bytes);
  const pixels = header && !isCutShort(bytes, header.type) && (await studio.decode(bytes));
  if (!pixels)
    throw new InputError(`${path}: this is not a whole PNG or WebP image; save it again or remove it`);
  return pixels;
}
