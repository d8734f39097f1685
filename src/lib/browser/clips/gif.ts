import { applyPalette, GIFEncoder, quantize, type Palette } from 'gifenc';
import { checkLength, ticksOf, type Film, type Pace } from './film';
import { gifFrames } from './gif-frames';

const MOST_SECONDS = 60;

/** The last of a GIF's 256 colours stands for a pixel that is as it was, which costs next to nothing. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

const PALETTE_FRAMES = 16;
/** Of their pixels, one in this many. */
const PALETTE_STRIDE = 5;
const PALETTE_SHARE = 0.1;

async function pixelsAt({ context, paint }: Film, tick: number): Promise<Uint8ClampedArray> {
  await paint(tick);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/** One palette for the whole clip, so that colours do not flicker. */
async function paletteOf(film: Film, pace: Pace): Promise<Palette> {
  const ticks = ticksOf(film.span);
  const frames = Math.min(PALETTE_FRAMES, ticks);
  const samples: number[] = [];
  for (let frame = 0; frame < frames; frame++) {
    await pace.reach((PALETTE_SHARE * frame) / frames);
    const tick = film.span.from + Math.floor((ticks * (frame + 0.5)) / frames);
    const colors = new Uint32Array((await pixelsAt(film, tick)).buffer);
    for (let at = frame % PALETTE_STRIDE; at < colors.length; at += PALETTE_STRIDE) samples.push(colors[at]);
  }
  return quantize(new Uint8Array(Uint32Array.from(samples).buffer), UNCHANGED);
}

function changesTo(pixels: Uint8Array, before: Uint8Array): Uint8Array {
  const changes = pixels.slice();
  for (let at = 0; at < pixels.length; at++) if (pixels[at] === before[at]) changes[at] = UNCHANGED;
  return changes;
}

export async function encodeGif(film: Film, pace: Pace): Promise<Blob> {
  checkLength(film, 'GIF', MOST_SECONDS);
  const { width, height } = film.context.canvas;
  const palette = await paletteOf(film, pace);
  const frames = gifFrames(film.span, film.rate);
  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, { tick, delay }] of frames.entries()) {
    await pace.reach(PALETTE_SHARE + ((1 - PALETTE_SHARE) * index) / frames.length);
    const pixels = applyPalette(await pixelsAt(film, tick), palette);
    encoder.writeFrame(before ? changesTo(pixels, before) : pixels, width, height, {
      // A short palette is filled up, so that it has a place for `UNCHANGED`.
      palette: before
        ? undefined
        : Array.from({ length: UNCHANGED + 1 }, (_, at) => palette[at] ?? palette[0]),
      delay: 10 * delay,
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    before = pixels;
  }
  encoder.finish();
  return new Blob([encoder.bytesView()], { type: 'image/gif' });
}
