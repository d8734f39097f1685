import type { Stage } from '../../game/ruleset';
import type { Body, Box, Rect, Scene } from '../../game/scene';

/** In the canvas's own pixels, `density` of them to a CSS pixel. */
export interface Viewport {
  width: number;
  height: number;
  density: number;
}

/** Puts the stage's origin on canvas pixel (`x`, `y`), with `scale` canvas pixels to a stage pixel. */
export interface Camera extends Viewport {
  x: number;
  y: number;
  scale: number;
}

export interface FloorPoint {
  x: number;
  z: number;
}

/** `tall` is in fighter heights, and `floor` is how far down the picture the fighters stand. */
const FLAT_FRAMING = { tall: 1.92, floor: 0.89 };
const DEEP_FRAMING = { tall: 3.1, floor: 0.78 };

/* In fighter heights. */
const SIDE_ROOM = 0.75;
const NARROWEST = 2.4;
const HEAD_ROOM = 0.18;
const NEARBY = 3;

/** Fighters up to this tall are pixel art, which wants a whole number of canvas pixels to each of its own. */
const PIXEL_ART_HEIGHT = 128;
const LEAST_PIXEL_SCALE = 1.75;

export const hasDepth = (stage: Stage): boolean => stage.maxZ > stage.minZ;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const isPixelArt = (stage: Stage): boolean => stage.fighterHeight <= PIXEL_ART_HEIGHT;

export const isPixelated = (stage: Stage, scale: number): boolean =>
  isPixelArt(stage) && scale >= LEAST_PIXEL_SCALE;

/** Authors park boxes far off the stage to signal between objects. Those are no part of a body's shape. */
export function nearbyBoxes(body: Body, stage: Stage, ...kinds: Box['kind'][]): Box[] {
  const reach = NEARBY * stage.fighterHeight;
  const isNear = ({ x, y, w, h }: Rect): boolean =>
    Math.max(body.x - x, x + w - body.x, body.y - y, y + h - body.y) <= reach;
  return body.boxes.filter((box) => kinds.includes(box.kind) && box.w > 0 && box.h > 0 && isNear(box));
}

export function boundsOf(rects: readonly Rect[]): Rect {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.w));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.h));
  return { x, y, w: right - x, h: bottom - y };
}

/** Boxes change with every frame of a move, so they count only where they top an ordinary fighter. */
function topOf(body: Body, stage: Stage): number {
  const tops = nearbyBoxes(body, stage, 'hurt').map(({ y }) => y);
  return body.z + Math.min(body.y - stage.fighterHeight, ...tops) - HEAD_ROOM * stage.fighterHeight;
}

/** Keeps both fighters in view. It has no memory, so a tick looks the same however it is reached. */
export function cameraFor({ fighters }: Scene, stage: Stage, viewport: Viewport): Camera {
  const { width, height } = viewport;
  const [first, second] = fighters;
  const { tall, floor } = hasDepth(stage) ? DEEP_FRAMING : FLAT_FRAMING;
  const sideRoom = SIDE_ROOM * stage.fighterHeight;
  const nearest = Math.max(first.z, second.z);
  const highest = Math.min(topOf(first, stage), topOf(second, stage));

  const usual = Math.min(height / tall, width / NARROWEST) / stage.fighterHeight;
  const scale = Math.min(
    isPixelated(stage, usual) ? Math.round(usual) : usual,
    width / (Math.abs(first.x - second.x) + 2 * sideRoom),
    (floor * height) / (nearest - highest),
  );

  const half = width / scale / 2;
  const [leftmost, rightmost] = [stage.minX - sideRoom + half, stage.maxX + sideRoom - half];
  const centre =
    leftmost < rightmost ? clamp((first.x + second.x) / 2, leftmost, rightmost) : (leftmost + rightmost) / 2;
  const x = Math.round(width / 2 - centre * scale);
  return { ...viewport, scale, x, y: Math.round(floor * height - nearest * scale) };
}

export const canvasX = (camera: Camera, x: number): number => Math.round(camera.x + x * camera.scale);

/** Depth and height share the picture's one vertical axis. */
export const canvasY = (camera: Camera, y: number, z = 0): number =>
  Math.round(camera.y + (y + z) * camera.scale);

export function canvasRect(camera: Camera, { x, y, w, h }: Rect, z = 0): Rect {
  const [left, top] = [canvasX(camera, x), canvasY(camera, y, z)];
  return { x: left, y: top, w: canvasX(camera, x + w) - left, h: canvasY(camera, y + h, z) - top };
}

/** The whole pixel of the floor that is nearest to a canvas pixel, among those in view. */
export function floorPointAt(camera: Camera, stage: Stage, x: number, y: number): FloorPoint {
  const across = (clamp(x, 0, camera.width) - camera.x) / camera.scale;
  const deep = (clamp(y, 0, camera.height) - camera.y) / camera.scale;
  return {
    x: clamp(Math.round(across), stage.minX, stage.maxX),
    z: clamp(Math.round(deep), stage.minZ, stage.maxZ),
  };
}

/** About where a fighter is on the canvas, for picking it up. */
export function pictureBounds(camera: Camera, stage: Stage, body: Body): Rect {
  const half = stage.fighterHeight / 6;
  const core = { x: body.x - half, y: body.y - 2 * half, w: 2 * half, h: 2 * half };
  return canvasRect(camera, boundsOf([core, ...nearbyBoxes(body, stage, 'hurt')]), body.z);
}
