import type { Rect } from '../game/scene';

/** As in `ImageData`: four bytes a pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/** BMP has no transparency of its own, so exact black stands for it. */
export const isBmp = (bytes: Uint8Array): boolean => bytes[0] === 0x42 && bytes[1] === 0x4d;

export function clearBlack({ data }: Pixels): void {
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at] | data[at + 1] | data[at + 2]) === 0) data[at + 3] = 0;
  }
}

/** The smallest rectangle outside which all is transparent. */
export function visibleBounds({ width, height, data }: Pixels): Rect {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0; y < height; y++) {
    const alpha = y * width * 4 + 3;
    let first = 0;
    while (first < width && data[alpha + first * 4] === 0) first++;
    if (first === width) continue;
    let last = width - 1;
    while (data[alpha + last * 4] === 0) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  return right < 0
    ? { x: 0, y: 0, w: 0, h: 0 }
    : { x: left, y: top, w: right - left + 1, h: bottom - top + 1 };
}

export const blankPixels = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4),
});

export function copyPixels(from: Pixels, part: Rect, to: Pixels, x: number, y: number): void {
  for (let row = 0; row < part.h; row++) {
    const start = ((part.y + row) * from.width + part.x) * 4;
    to.data.set(from.data.subarray(start, start + part.w * 4), ((y + row) * to.width + x) * 4);
  }
}
