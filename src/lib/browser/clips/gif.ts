import { transfer, wrap, type Remote } from 'comlink';
import { InputError } from '../../game/problem';
import { checkLength, type Film, type Pace } from './film';
import { ticksOf } from '../../lab/edits';
import { gifFrames } from './gif-frames';
import type { GifWriter } from './gif-worker';

const MOST_SECONDS = 60;
const PALETTE_FRAMES = 16;

async function pictureAt({ context, paint }: Film, tick: number): Promise<ImageData> {
  await paint(tick);
  const picture = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  return transfer(picture, [picture.data.buffer]);
}

async function write(film: Film, pace: Pace, writer: Remote<GifWriter>): Promise<Blob> {
  const ticks = ticksOf(film.span);
  const samples = Math.min(PALETTE_FRAMES, ticks);
  for (let sample = 0; sample < samples; sample++) {
    await pace.reach(0);
    await writer.sample(
      await pictureAt(film, film.span.from + Math.floor((ticks * (sample + 0.5)) / samples)),
    );
  }
  const frames = gifFrames(film.span, film.rate);
  let writing: Promise<void> | undefined;
  for (const [index, { tick, delay }] of frames.entries()) {
    await pace.reach(index / frames.length);
    // One picture is painted while the one before is written.
    const picture = await pictureAt(film, tick);
    await writing;
    writing = writer.add(picture, delay);
  }
  await writing;
  return writer.finish();
}

/** The page paints, and a worker does the slow part: choosing colours and compressing. */
export async function encodeGif(film: Film, pace: Pace): Promise<Blob> {
  checkLength(film, 'GIF', MOST_SECONDS);
  const worker = new Worker(new URL('./gif-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () =>
      reject(new InputError('The GIF encoder did not start. Reload the page and try again.'));
  });
  return Promise.race([write(film, pace, wrap(worker)), failure]).finally(() => worker.terminate());
}
