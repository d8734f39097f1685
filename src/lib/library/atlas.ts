import potpack from 'potpack';
import type { FileTree } from '../game/files';
import type { Rect } from '../game/scene';
import type { PackedPicture } from './catalog';
import { imagesByLook } from './looks';
import { blankPixels, clearBlack, copyPixels, isBmp, visibleBounds, type Pixels } from './pixels';
import { digest } from './publish';
import { folderOf } from './tree';

/** The platform's canvas, as far as packing needs it. */
export interface Canvases {
  /** Null for a file that is no image. */
  decode(file: Uint8Array): Promise<Pixels | null>;
  encode(pixels: Pixels): Promise<Uint8Array>;
}

export interface AtlasPage {
  bytes: Uint8Array;
  pictures: PackedPicture[];
}

/** The first page holds up the first picture; the others only have to be few and quick to decode. */
const FIRST_PAGE_PIXELS = 500_000;
const PAGE_PIXELS = 3_000_000;

/** Keeps a neighbour from bleeding in when a picture is scaled. */
const GAP = 2;

/** A distinct picture, and its place once its page is closed. */
interface Tile extends Rect {
  page: Draft;
  pixels: Pixels | null;
}

/** An image file, as a tile and the margins that were trimmed from it. */
interface Trimmed {
  tile: Tile;
  bounds: Rect;
  width: number;
  height: number;
}

/** A page that is being filled. */
class Draft {
  readonly uses: [path: string, image: Trimmed][] = [];
  readonly tiles: Tile[] = [];
  area = 0;
  bytes?: Promise<Uint8Array>;

  close(canvases: Canvases): void {
    if (this.bytes) return;
    const boxes = this.tiles.map((tile) => ({ tile, x: 0, y: 0, w: tile.w + GAP, h: tile.h + GAP }));
    const { w, h } = potpack(boxes);
    const page = blankPixels(w + GAP, h + GAP);
    for (const { tile, x, y } of boxes) {
      copyPixels(tile.pixels!, { x: 0, y: 0, w: tile.w, h: tile.h }, page, x + GAP, y + GAP);
      Object.assign(tile, { x: x + GAP, y: y + GAP, pixels: null });
    }
    this.bytes = canvases.encode(page);
  }

  async finish(): Promise<AtlasPage> {
    const pictures = this.uses.map(([path, { tile, bounds, width, height }]): PackedPicture => {
      return [path, tile.x, tile.y, tile.w, tile.h, bounds.x, bounds.y, width, height];
    });
    return { bytes: await this.bytes!, pictures };
  }
}

class Packer {
  readonly #canvases: Canvases;
  readonly #pages: Draft[] = [];
  readonly #byFile = new Map<string, Trimmed | null>();
  readonly #byPixels = new Map<string, Tile>();

  constructor(canvases: Canvases) {
    this.#canvases = canvases;
  }

  async add(path: string, file: Uint8Array): Promise<void> {
    const key = await digest(file);
    if (!this.#byFile.has(key)) this.#byFile.set(key, await this.#trim(file));
    const image = this.#byFile.get(key);
    image?.tile.page.uses.push([path, image]);
  }

  closePage(): void {
    this.#pages.at(-1)?.close(this.#canvases);
  }

  finish(): Promise<AtlasPage[]> {
    return Promise.all(this.#pages.map((page) => page.finish()));
  }

  async #trim(file: Uint8Array): Promise<Trimmed | null> {
    const whole = await this.#canvases.decode(file);
    if (!whole) return null;
    if (isBmp(file)) clearBlack(whole);
    const bounds = visibleBounds(whole);
    const pixels = blankPixels(bounds.w, bounds.h);
    copyPixels(whole, bounds, pixels, 0, 0);
    const key = `${bounds.w} ${await digest(new Uint8Array(pixels.data.buffer))}`;
    if (!this.#byPixels.has(key)) this.#byPixels.set(key, this.#place(pixels));
    return { tile: this.#byPixels.get(key)!, bounds, width: whole.width, height: whole.height };
  }

  #place(pixels: Pixels): Tile {
    const area = pixels.width * pixels.height;
    const room = this.#pages.length === 1 ? FIRST_PAGE_PIXELS : PAGE_PIXELS;
    let page = this.#pages.at(-1);
    if (!page || page.bytes || page.area + area > room) {
      this.closePage();
      this.#pages.push((page = new Draft()));
    }
    const tile = { page, pixels, x: 0, y: 0, w: pixels.width, h: pixels.height };
    page.tiles.push(tile);
    page.area += area;
    return tile;
  }
}

/**
 * Packs a character's images into pages, in the order that they are needed. Margins are trimmed and identical
 * pictures are stored once. The first clip has a small page to itself, and no page mixes looks.
 */
export async function packAtlas(
  images: readonly string[],
  tree: FileTree,
  canvases: Canvases,
): Promise<AtlasPage[]> {
  const [first, ...otherLooks] = imagesByLook(images);
  const inFirstClip = (path: string) => folderOf(path) === folderOf(first[0]);
  const packer = new Packer(canvases);
  for (const group of [
    first.filter(inFirstClip),
    first.filter((path) => !inFirstClip(path)),
    ...otherLooks,
  ]) {
    for (const path of group) await packer.add(path, await tree.read(path));
    packer.closePage();
  }
  return packer.finish();
}
