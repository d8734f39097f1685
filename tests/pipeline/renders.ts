import { createCanvas } from '@napi-rs/canvas';

type Box = [x: number, y: number, w: number, h: number];

/** A fighter of blocks, 100 px tall, measured from the point between its feet. Only its head is pure red. */
export const HEAD: Box = [-8, -100, 16, 18];
const TORSO: Box = [-14, -82, 28, 36];
const BACK_LEG: Box = [-16, -46, 13, 46];
const FRONT_LEG: Box = [4, -46, 12, 46];

export const STANDING = [HEAD, TORSO, BACK_LEG, FRONT_LEG];
export const ARM_Y = -78;
export const punching = (tip: number): Box[] => [...STANDING, [14, ARM_Y, tip - 14, 8]];
const kicking = (tip: number): Box[] => [HEAD, TORSO, BACK_LEG, [0, -46, tip, 10]];
export const lifted = (boxes: Box[], by: number): Box[] => boxes.map(([x, y, w, h]) => [x, y - by, w, h]);

interface Camera {
  size: [number, number];
  pivot: [number, number];
}

export const FIXED: Camera = { size: [200, 160], pivot: [70, 140] };
export const CENTRED: Camera = { size: [160, 110], pivot: [80, 110] };

/** A canvas that is just large enough, plus margins on the left and below. */
export function trimmed(boxes: Box[], left = 0, below = 0): Camera {
  const x = left - Math.min(...boxes.map(([x]) => x));
  const y = -Math.min(...boxes.map(([, y]) => y));
  return { size: [x + Math.max(...boxes.map(([x, , w]) => x + w)), y + below], pivot: [x, y] };
}

export function render(boxes: Box[], { size, pivot } = trimmed(boxes), type = 'png'): Uint8Array {
  const canvas = createCanvas(...size);
  const context = canvas.getContext('2d');
  context.translate(...pivot);
  for (const box of boxes) {
    context.fillStyle = box[2] === HEAD[2] && box[3] === HEAD[3] ? '#ff0000' : '#2060e0';
    context.fillRect(...box);
  }
  return new Uint8Array(type === 'png' ? canvas.encodeSync('png') : canvas.encodeSync('webp', 100));
}

/** Frames numbered from 1, without padding. */
export const clip = (folder: string, poses: Box[][], camera?: Camera) =>
  Object.fromEntries(poses.map((pose, index) => [`${folder}/${index + 1}.png`, render(pose, camera)]));

export const JAB = [STANDING, punching(30), punching(60), punching(40), punching(24), STANDING];
export const KICK = [STANDING, kicking(24), kicking(36), kicking(70), kicking(36), STANDING];

export const blankPng = (width: number, height: number) =>
  render([], { size: [width, height], pivot: [0, 0] });
