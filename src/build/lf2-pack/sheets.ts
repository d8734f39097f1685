import { createCanvas, type Canvas } from '@napi-rs/canvas';
import { SHEET_GUTTER } from '../../lib/lf2/files/art';
import type { PackObject, Picture } from './model';

const ACROSS = 10;
const CELLS_IN_SHEET = 70;
/** Exact: lossy colour smears on sprites this small. */
const QUALITY = 100;

/** Fewer shades cannot be told apart at this size, and halve the file. */
const SHADE_STEP = 17;

function posterise(canvas: Canvas): Canvas {
  const pen = canvas.getContext('2d');
  const image = pen.getImageData(0, 0, canvas.width, canvas.height);
  image.data.set(image.data.map((level) => Math.round(level / SHADE_STEP) * SHADE_STEP));
  pen.putImageData(image, 0, 0);
  return canvas;
}

export interface DrawnSheet {
  cells: number;
  row: number;
  col: number;
  webp: Buffer;
}

/** Draws each distinct picture once. `pics` has each frame's picture number. */
export function drawSheets({ cell, frames }: PackObject): { sheets: DrawnSheet[]; pics: number[] } {
  const cells: Canvas[] = [];
  const picByPixels = new Map<string, number>();
  const pics = frames.map(({ picture }) => {
    const canvas = createCanvas(cell.w, cell.h);
    const pen = canvas.getContext('2d');
    pen.translate(cell.centerx, cell.centery);
    picture(pen);
    const pixels = canvas.data().toString('latin1');
    if (!picByPixels.has(pixels)) picByPixels.set(pixels, cells.push(canvas) - 1);
    return picByPixels.get(pixels)!;
  });

  const [width, height] = [cell.w + SHEET_GUTTER, cell.h + SHEET_GUTTER];
  const sheets = [];
  for (let first = 0; first < cells.length; first += CELLS_IN_SHEET) {
    const some = cells.slice(first, first + CELLS_IN_SHEET);
    const row = Math.min(ACROSS, some.length);
    const col = Math.ceil(some.length / row);
    const sheet = createCanvas(row * width, col * height);
    const pen = sheet.getContext('2d');
    some.forEach((canvas, index) =>
      pen.drawImage(canvas, (index % row) * width, Math.floor(index / row) * height),
    );
    sheets.push({ cells: some.length, row, col, webp: posterise(sheet).encodeSync('webp', QUALITY) });
  }
  return { sheets, pics };
}

export function drawPortrait(portrait: Picture, size: number): Buffer {
  const canvas = createCanvas(size, size);
  const pen = canvas.getContext('2d');
  pen.scale(size, size);
  portrait(pen);
  return canvas.encodeSync('webp', QUALITY);
}
