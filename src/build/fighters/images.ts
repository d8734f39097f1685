import type { Canvas } from '@napi-rs/canvas';
import { painted } from '../../cli/studio';
import type { Fighter } from '../../lib/workshop/fighter/fighter';
import { framesOf, portraitOf, type FrameDrawing } from '../../lib/workshop/fighter/folder';

/** WebP stores opacity exactly, so four levels of it smooth an outline in half the bytes of 256. */
const OPACITY_STEP = 255 / 3;

function roundOpacity(surface: Canvas): void {
  const context = surface.getContext('2d');
  const image = context.getImageData(0, 0, surface.width, surface.height);
  const { data } = image;
  for (let at = 3; at < data.length; at += 4) data[at] = Math.round(data[at] / OPACITY_STEP) * OPACITY_STEP;
  context.putImageData(image, 0, 0);
}

/** Where a WebP file keeps its length, its flags and the chunk after them. */
const WEBP = { length: 4, flags: 20, secondChunk: 30, chunkHeader: 8, hasProfile: 0x20 };

/** The encoder adds an sRGB profile, which is what readers assume anyway, and is a twentieth of a frame. */
function withoutProfile(file: Buffer): Buffer {
  if (!(file[WEBP.flags] & WEBP.hasProfile)) return file;
  const profileEnd = WEBP.secondChunk + WEBP.chunkHeader + file.readUInt32LE(WEBP.secondChunk + WEBP.length);
  const lean = Buffer.concat([
    file.subarray(0, WEBP.secondChunk),
    file.subarray(profileEnd + (profileEnd % 2)),
  ]);
  lean[WEBP.flags] &= ~WEBP.hasProfile;
  lean.writeUInt32LE(lean.length - WEBP.chunkHeader, WEBP.length);
  return lean;
}

async function webpOf(surface: Canvas, quality: number): Promise<Buffer> {
  roundOpacity(surface);
  return withoutProfile(await surface.encode('webp', quality));
}

/** The bytes go where the eye rests: on a fighter who stands still, and on colour rather than line work. */
function qualityOf({ move, look: { style = 'cel' } }: FrameDrawing): number {
  if (move === 'idle') return 82;
  return style === 'cel' ? 48 : 28;
}

export async function* imageFiles(fighter: Fighter): AsyncGenerator<[path: string, bytes: Buffer]> {
  yield ['portrait.png', await painted(portraitOf(fighter)).encode('png')];
  for (const frame of framesOf(fighter)) {
    if (frame.isEffect) yield [`${frame.stem}.png`, await painted(frame).encode('png')];
    else yield [`${frame.stem}.webp`, await webpOf(painted(frame), qualityOf(frame))];
  }
}
