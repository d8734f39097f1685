import type { FileTree } from '../game/files';
import type { Canvases } from '../library/atlas';
import type { Pixels } from '../library/pixels';
import { brokenImage, checkPicture } from './edit/pictures';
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

/** Rejects with `InputError` for a file that is no image, or is past the limits. */
export async function readPixels(tree: FileTree, path: string, studio: Studio): Promise<Pixels> {
  const bytes = await tree.read(path);
  checkPicture({ name: path, bytes });
  const pixels = await studio.decode(bytes);
  if (!pixels) throw brokenImage(path);
  return pixels;
}
