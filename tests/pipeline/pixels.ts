import { studio } from '../../src/cli/studio';

/** The pixels that are drawn on at all, measured from the bottom centre. */
export async function drawnIn(file: Uint8Array) {
  const { width, height, data } = (await studio.decode(file))!;
  const points: { x: number; y: number; color: number }[] = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) continue;
    const color = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    points.push({ x: ((at / 4) % width) - width / 2, y: Math.floor(at / 4 / width) - height, color });
  }
  return { width, height, points };
}

export const holds = ([left, top, w, h]: number[], { x, y }: { x: number; y: number }) =>
  x >= left && x < left + w && y >= top && y < top + h;
