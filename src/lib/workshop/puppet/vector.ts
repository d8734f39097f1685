export type Vec = readonly [x: number, y: number];

const RADIANS = Math.PI / 180;

export const add = (a: Vec, b: Vec): Vec => [a[0] + b[0], a[1] + b[1]];
export const subtract = (a: Vec, b: Vec): Vec => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Vec, factor: number): Vec => [x * factor, y * factor];
export const lengthOf = ([x, y]: Vec): number => Math.hypot(x, y);

/** Angles are in degrees, from +x toward +y. */
export const angleOf = ([x, y]: Vec): number => Math.atan2(y, x) / RADIANS;
export const polar = (angle: number, length: number): Vec => [
  Math.cos(angle * RADIANS) * length,
  Math.sin(angle * RADIANS) * length,
];
export const rotate = (point: Vec, angle: number): Vec => polar(angleOf(point) + angle, lengthOf(point));

/** The shorter way round from one angle to another. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;
export const between = (a: Vec, b: Vec, share: number): Vec => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
];

/** Like `between`, but along an arc about the origin. */
export function swing(a: Vec, b: Vec, share: number): Vec {
  const angle = angleOf(a) + turnBetween(angleOf(a), angleOf(b)) * share;
  return polar(angle, mix(lengthOf(a), lengthOf(b), share));
}
