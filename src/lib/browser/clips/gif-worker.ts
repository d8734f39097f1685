import { expose } from 'comlink';
import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';

/** The last of a GIF's 256 colours stands for a pixel that is as it was, which costs next to nothing. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** Of the pixels that the palette is shown, it looks at one in this many. */
const PALETTE_STRIDE = 5;

function changesTo(pixels: Uint8Array, before: Uint8Array): Uint8Array {
  const changes = pixels.slice();
  for (let at = 0; at < pixels.length; at++) if (pixels[at] === before[at]) changes[at] = UNCHANGED;
  return changes;
}

/** One GIF. It is shown some samples first, for a palette that holds throughout, so that colours do not flicker. */
class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #samples: number[] = [];
  #sampled = 0;
  #palette?: Palette;
  #before?: Uint8Array;

  sample({ data }: ImageData): void {
    const colors = new Uint32Array(data.buffer);
    for (let at = this.#sampled++ % PALETTE_STRIDE; at < colors.length; at += PALETTE_STRIDE)
      this.#samples.push(colors[at]);
  }

  /** `delay` is in hundredths of a second. */
  add({ data, width, height }: ImageData, delay: number): void {
    const palette = (this.#palette ??= quantize(
      new Uint8Array(Uint32Array.from(this.#samples).buffer),
      UNCHANGED,
    ));
    const [before, pixels] = [this.#before, applyPalette(data, palette)];
    this.#encoder.writeFrame(before ? changesTo(pixels, before) : pixels, width, height, {
      // A short palette is filled up, so that it has a place for `UNCHANGED`.
      palette: before
        ? undefined
        : Array.from({ length: UNCHANGED + 1 }, (_, at) => palette[at] ?? palette[0]),
      delay: 10 * delay,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    this.#before = pixels;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytesView()], { type: 'image/gif' });
  }
}

export type { GifWriter };

expose(new GifWriter());
