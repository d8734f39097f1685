import type { FileTree } from '../../../game/files';
import { InputError } from '../../../game/problem';
import type { Rect } from '../../../game/scene';
import { visibleBounds, type Pixels } from '../../../library/pixels';
import type { Vec } from '../../puppet/vector';
import { readPixels, type Size, type Studio } from '../../studio';
import { areaOf, boundsOf, silhouetteOf } from '../silhouette';
import { checkSize, crop, placeOn } from './canvas';
import type { Clip, Note } from './clips';
import type { Render } from './pivots';

export interface Measured extends Render {
  /** All that is drawn, however faintly. */
  visible: Rect;
}

/** A set of frames can fill the memory. Those past this much are decoded a second time. */
const MOST_KEPT_BYTES = 256 * 2 ** 20;

/** Reads the author's frames at the size that they will have. */
export class Renders {
  readonly measured = new Map<string, Measured>();
  /** The visible part of each. */
  readonly #kept = new Map<string, Pixels>();
  #keptBytes = 0;
  #scale = 1;
  readonly #tree: FileTree;
  readonly #studio: Studio;

  constructor(tree: FileTree, studio: Studio) {
    this.#tree = tree;
    this.#studio = studio;
  }

  get isScaled(): boolean {
    return this.#scale !== 1;
  }

  /** From now on, frames are scaled by what makes the fighter in this clip so tall. */
  async scaleTo(height: number, { frames }: Clip): Promise<void> {
    for (const path of frames) {
      const { h } = boundsOf(silhouetteOf(await this.pixels(path)));
      if (h === 0) continue;
      this.#scale = height / h;
      return;
    }
  }

  async pixels(path: string): Promise<Pixels> {
    const pixels = await readPixels(this.#tree, path, this.#studio);
    if (!this.isScaled) return pixels;
    const [width, height] = [pixels.width, pixels.height].map((side) => Math.ceil(side * this.#scale));
    checkSize({ width, height }, `${path}, scaled,`);
    return this.#studio.resize(pixels, { width, height });
  }

  /** A frame on another canvas, with its pivot at the bottom centre. */
  async placed({ path, visible }: Measured, canvas: Size, [x, y]: Vec): Promise<Pixels> {
    const part = this.#kept.get(path) ?? crop(await this.pixels(path), visible);
    return placeOn(canvas, part, [x - visible.x, y - visible.y]);
  }

  async measure(clip: Clip, step: () => void, note: Note): Promise<void> {
    for (const path of [clip.frames, ...clip.looks.values()].flat()) {
      const pixels = await this.pixels(path);
      const { width, height } = pixels;
      const shape = silhouetteOf(pixels, [0, 0]);
      const visible = visibleBounds(pixels);
      this.measured.set(path, { path, width, height, shape, visible });
      this.#keptBytes += 4 * visible.w * visible.h;
      if (this.#keptBytes <= MOST_KEPT_BYTES) this.#kept.set(path, crop(pixels, visible));
      step();
    }
    const own = clip.frames.map((path) => this.measured.get(path)!);
    if (own.every(({ shape }) => shape.length === 0)) {
      throw new InputError(
        `${clip.frames[0]}: every frame of ${clip.name} is blank; render it again or remove it`,
      );
    }
    if (own.every(({ shape, width, height }) => areaOf(shape) === width * height)) {
      note(
        `${clip.name} has no transparent background, so its boxes cover the whole picture; render it with alpha`,
      );
    }
  }
}
