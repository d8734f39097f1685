import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { drawFigure, type Look } from '../../lib/workshop/puppet/draw';
import { lit, shaded } from '../../lib/workshop/puppet/palette';
import { rig } from '../../lib/workshop/puppet/skeleton';
import type { Fighter, Picture } from './fighter';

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

export function paintFrame({ canvas }: Fighter, picture: Picture, look: Look): Canvas {
  const surface = createCanvas(canvas.width, canvas.height);
  const context = surface.getContext('2d');
  context.translate(canvas.width / 2, canvas.height);
  picture(context, look);
  return surface;
}

export async function webpOf(surface: Canvas, quality: number): Promise<Buffer> {
  roundOpacity(surface);
  return withoutProfile(await surface.encode('webp', quality));
}

const PORTRAIT = { side: 128, zoom: 1.3 };

/** Head and shoulders, on a slash of the fighter's colour. */
export function portraitImage({ build, stance, looks }: Fighter): Promise<Buffer> {
  const { side, zoom } = PORTRAIT;
  const [look] = Object.values(looks);
  const surface = createCanvas(side, side);
  const context = surface.getContext('2d');
  context.fillStyle = shaded(look.palette.main, 0.55);
  context.fillRect(0, 0, side, side);
  context.strokeStyle = lit(look.palette.main, 0.1);
  context.lineWidth = side / 2;
  context.moveTo(-side, 1.5 * side);
  context.lineTo(2 * side, -0.6 * side);
  context.stroke();

  const figure = rig(build, { ...stance, nearHand: [10, -90], farHand: [10, -90] });
  const [x, y] = figure.joints.head;
  context.setTransform(zoom, 0, 0, zoom, 0.53 * side - zoom * x, 0.48 * side - zoom * y);
  drawFigure(context, figure, look);
  return surface.encode('png');
}
