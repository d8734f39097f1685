import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Output,
  Quality,
  WebMOutputFormat,
  type VideoCodec,
} from 'mediabunny';
import { InputError } from '../../game/problem';
import { checkLength, type Film, type Pace } from './film';
import { ticksOf } from '../../lab/edits';

const MOST_SECONDS = 600;
const CODECS: VideoCodec[] = ['vp9', 'vp8', 'av1'];
const QUALITY = new Quality('high');

export const NO_WEBM = 'This browser cannot make WebM video here. It needs WebCodecs and HTTPS. Choose GIF.';

/** Null where the browser can encode none that WebM holds. */
export const webmCodec = ({ width, height }: { width: number; height: number }): Promise<VideoCodec | null> =>
  getFirstEncodableVideoCodec(CODECS, { width, height, quality: QUALITY });

/** One frame to a tick, each with its own time, so how long the encoding takes plays no part. */
export async function encodeWebm(film: Film, pace: Pace): Promise<Blob> {
  checkLength(film, 'WebM', MOST_SECONDS);
  const { span, rate, context, paint } = film;
  const codec = await webmCodec(context.canvas);
  if (!codec) throw new InputError(NO_WEBM);

  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(context.canvas, { codec, quality: QUALITY });
  output.addVideoTrack(source, { frameRate: rate });
  try {
    await output.start();
    for (let frame = 0; frame < ticksOf(span); frame++) {
      await pace.reach(frame / ticksOf(span));
      await paint(span.from + frame);
      await source.add(frame / rate, 1 / rate);
    }
    await output.finalize();
  } catch (cause) {
    await output.cancel();
    throw new InputError("This browser's video encoder failed. Choose a smaller width, or GIF.", { cause });
  }
  return new Blob([output.target.buffer!], { type: 'video/webm' });
}
