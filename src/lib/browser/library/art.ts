import type { Manifest, PackedPicture } from '../../library/catalog';
import { imagesByLook } from '../../library/looks';
import { decodeImage } from './decode';

/** An image, ready for `drawImage`. Its transparent margins may have been trimmed off. */
export interface Picture {
  source: CanvasImageSource;
  /** The part of `source` to draw. Both sizes are 0 for an image with nothing in it. */
  x: number;
  y: number;
  w: number;
  h: number;
  /** Where that part lies in the original image. */
  left: number;
  top: number;
  /** The original image's size, which pivots and cells refer to. */
  width: number;
  height: number;
}

/** A file that is decoded as one: an atlas page, or a loose image. */
interface Page {
  file: string;
  /** A loose image has only its path. */
  contents: PackedPicture[] | string;
  download?: Promise<Blob>;
  decoding?: Promise<void>;
  bitmap?: ImageBitmap;
  failed?: boolean;
}

export interface ArtSource {
  manifest: Pick<Manifest, 'pages' | 'loose' | 'sources'>;
  /** The character's `images`. */
  images: readonly string[];
  portrait: string | null;
  fetch(file: string): Promise<Blob>;
}

/** Leaves the network and the processor to the page while it starts. */
const STREAM_DELAY_MS = 300;
const RETRY_DELAY_MS = 5000;

/** Past this many decoded pixels, a character's images are decoded only as they are drawn. */
const PIXELS_AHEAD = 64_000_000;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One character's pictures and sounds. Nothing is fetched or decoded until a picture is asked for. */
export class Art {
  /** A URL for an `<img>`. */
  readonly portrait: string | null;

  readonly source: ArtSource;

  readonly #loose: Map<string, string>;
  readonly #pageOf = new Map<string, Page>();
  readonly #lookOf = new Map<string, number>();
  /** The pages that each look needs. */
  readonly #looks: Page[][];
  readonly #pictures = new Map<string, Picture>();
  readonly #listeners = new Set<() => void>();
  #streamed = new Set<number>();
  #shownLook = 0;
  #pixels = 0;

  constructor(source: ArtSource) {
    this.source = source;
    this.portrait = source.portrait;
    this.#loose = new Map(source.manifest.loose);
    for (const [path, file] of this.#loose) this.#pageOf.set(path, { file, contents: path });
    for (const { file, pictures } of source.manifest.pages) {
      const page = { file, contents: pictures };
      for (const [path] of pictures) this.#pageOf.set(path, page);
    }
    this.#looks = imagesByLook(source.images).map((paths, look) => {
      for (const path of paths) this.#lookOf.set(path, look);
      return [...new Set(paths.flatMap((path) => this.#pageOf.get(path) ?? []))];
    });
  }

  /** Undefined while the image loads, which asking for it starts, and for good if it `isAbsent`. */
  picture(path: string): Picture | undefined {
    const picture = this.#pictures.get(path);
    const page = this.#pageOf.get(path);
    if (!page) return undefined;
    if (!picture) void this.#decode(page);
    this.#shownLook = this.#lookOf.get(path) ?? 0;
    void this.#stream(this.#shownLook, page);
    return picture;
  }

  /** Whether the character has no such image, or it could not be loaded. */
  isAbsent(path: string): boolean {
    const page = this.#pageOf.get(path);
    return !page || page.failed === true;
  }

  /** Resolves once the image is ready or known to be absent. By default, it is the one needed first. */
  async load(path = this.source.images[0]): Promise<void> {
    const page = this.#pageOf.get(path);
    if (page) await this.#decode(page);
  }

  /** Decodes the look after the one last drawn. Cheap enough to call on every frame that a fighter is hurt. */
  prepareNextLook(): void {
    void this.#stream(this.#shownLook + 1);
  }

  /** Calls back whenever an image arrives or turns out to be absent. Returns the way to stop. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** A fresh copy each time, since `decodeAudioData` takes it away. Undefined if absent. */
  async sound(path: string): Promise<ArrayBuffer | undefined> {
    const file = this.#loose.get(path);
    if (file === undefined) return undefined;
    return this.source
      .fetch(file)
      .then((blob) => blob.arrayBuffer())
      .catch(() => undefined);
  }

  /** Takes over what an earlier version has decoded. Both must name their files after their content. */
  inherit(earlier: Art): void {
    const bitmaps = new Map(Array.from(earlier.#pageOf.values(), ({ file, bitmap }) => [file, bitmap]));
    for (const page of this.#pageOf.values()) {
      const bitmap = bitmaps.get(page.file);
      if (!bitmap || page.decoding) continue;
      this.#place(page, bitmap);
      page.decoding = Promise.resolve();
    }
  }

  /** Lets go of the decoded pixels. They come back if they are asked for again. */
  release(): void {
    this.#streamed = new Set();
    this.#pictures.clear();
    this.#pixels = 0;
    for (const page of this.#pageOf.values()) {
      if (page.bitmap) page.bitmap = page.decoding = undefined;
    }
  }

  /** Decodes a look a page at a time, then downloads the next, which costs little memory until it is decoded. */
  async #stream(look: number, after?: Page): Promise<void> {
    const streamed = this.#streamed;
    if (streamed.has(look)) return;
    streamed.add(look);
    await after?.decoding;
    if (look === 0) await pause(STREAM_DELAY_MS);
    for (const page of this.#looks[look] ?? []) {
      if (streamed !== this.#streamed || this.#pixels > PIXELS_AHEAD) return;
      await this.#decode(page);
    }
    for (const page of this.#looks[look + 1] ?? []) await this.#download(page).catch(() => undefined);
  }

  #download(page: Page): Promise<Blob> {
    return (page.download ??= this.source.fetch(page.file).catch((error) => {
      // A dropped connection may come back, so the page is tried again when it is next drawn.
      setTimeout(() => (page.download = page.decoding = undefined), RETRY_DELAY_MS);
      throw error;
    }));
  }

  #decode(page: Page): Promise<void> {
    return (page.decoding ??= this.#download(page)
      .then(decodeImage)
      .then(
        (bitmap) => this.#place(page, bitmap),
        () => void (page.failed = true),
      )
      .then(() => this.#listeners.forEach((listener) => listener())));
  }

  #place(page: Page, source: ImageBitmap): void {
    page.bitmap = source;
    page.failed = false;
    const { width: w, height: h } = source;
    this.#pixels += w * h;
    const { contents } = page;
    const pictures: PackedPicture[] =
      typeof contents === 'string' ? [[contents, 0, 0, w, h, 0, 0, w, h]] : contents;
    for (const [path, x, y, w, h, left, top, width, height] of pictures) {
      this.#pictures.set(path, { source, x, y, w, h, left, top, width, height });
    }
  }
}

/** For a character that came without its files, as from a link. */
export const NO_ART = new Art({
  manifest: { pages: [], loose: [] },
  images: [],
  portrait: null,
  fetch: () => Promise.reject(),
});
