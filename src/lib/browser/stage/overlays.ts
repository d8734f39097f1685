import type { Body, Box, Rect } from '../../game/scene';
import { canvasRect, canvasX, canvasY, clamp, hasDepth } from './camera';
import { lettering } from './lettering';
import { LETTER_SIZE, lineWidth, translucent, TURN, type Pen } from './pen';

export type OverlayKind = Box['kind'] | 'pivot' | 'points' | 'depth';

const COLORS: Record<OverlayKind, string> = {
  hit: '#ff4d5e',
  hurt: '#4da3ff',
  push: '#f2d04b',
  throw: '#d67bff',
  other: '#55d6a0',
  pivot: '#ffffff',
  points: '#ff9f45',
  depth: '#ff8f9a',
};

const LABELS: Record<OverlayKind, string> = {
  hit: 'Hit',
  hurt: 'Hurt',
  push: 'Push',
  throw: 'Throw',
  other: 'Other',
  pivot: 'Pivot',
  points: 'Points',
  depth: 'Z-width',
};

/** Every kind, for legends and switches. */
export const DEFAULT_OVERLAYS = Object.keys(LABELS) as readonly OverlayKind[];

export const OVERLAYS = DEFAULT_OVERLAYS.map((kind) => ({ kind, label: LABELS[kind], color: COLORS[kind] }));

/** Bottom first, with how strongly each is filled. */
const BOX_LAYERS: readonly [Box['kind'], number][] = [
  ['hurt', 0.14],
  ['push', 0],
  ['other', 0.1],
  ['throw', 0.22],
  ['hit', 0.28],
];

const LABEL_BACKING = '#0f1116d0';

/** In fighter heights. */
const POINT_LABEL_GAP = 0.4;

/** Cuts a rectangle down to just past the canvas, since dashing one that is miles long would stall the page. */
function visiblePart({ camera }: Pen, { x, y, w, h }: Rect): Rect | null {
  if (w <= 0 || h <= 0 || x > camera.width || y > camera.height || x + w < 0 || y + h < 0) return null;
  const spare = lineWidth(camera, 4);
  const [left, top] = [Math.max(x, -spare), Math.max(y, -spare)];
  const [right, bottom] = [Math.min(x + w, camera.width + spare), Math.min(y + h, camera.height + spare)];
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** The outline lies inside the box, so boxes that only touch are not drawn overlapping. */
function drawRect(
  { context, camera }: Pen,
  { x, y, w, h }: Rect,
  color: string,
  fill: number,
  dashed = false,
): void {
  const line = Math.min(lineWidth(camera, 1.5), w, h);
  if (fill > 0) {
    context.fillStyle = translucent(color, fill);
    context.fillRect(x, y, w, h);
  }
  context.setLineDash(dashed ? [5 * line, 4 * line] : []);
  context.lineWidth = line;
  context.strokeStyle = color;
  context.strokeRect(x + line / 2, y + line / 2, w - line, h - line);
}

interface Label {
  text: string;
  color: string;
  /** Its bottom left corner, or its bottom right if it `endsAtX`. */
  x: number;
  y: number;
  endsAtX?: boolean;
}

/** In a crowd of projectiles, more than these could not be read. */
const MOST_LABELS = 24;

/** A label that would cover another moves up above it. */
function drawLabels({ context, camera }: Pen, labels: Label[]): void {
  const placed: Rect[] = [];
  for (const { text, color, x, y, endsAtX } of labels.slice(0, MOST_LABELS)) {
    const picture = lettering(text, { size: LETTER_SIZE, color }, camera.density);
    const { width: w, height: h } = picture;
    const rect = { x: clamp(endsAtX ? x - w : x, 0, camera.width - w), y: Math.max(y - h, 0), w, h };
    const covers = (other: Rect): boolean =>
      rect.x < other.x + other.w && other.x < rect.x + w && Math.abs(rect.y - other.y) < h;
    for (let other = placed.find(covers); other; other = placed.find(covers)) rect.y = other.y - h;
    placed.push(rect);
    context.fillStyle = LABEL_BACKING;
    context.fillRect(rect.x, rect.y, w, h);
    context.drawImage(picture, rect.x, rect.y);
  }
}

function drawBoxes(pen: Pen, body: Body, kind: Box['kind'], fill: number, labels: Label[]): void {
  for (const box of body.boxes) {
    const rect = box.kind === kind && visiblePart(pen, canvasRect(pen.camera, box, body.z));
    if (!rect) continue;
    drawRect(pen, rect, COLORS[kind], box.invulnerable ? 0 : fill, box.invulnerable);
    if (box.label) labels.push({ text: box.label, color: COLORS[kind], x: rect.x, y: rect.y });
  }
}

/** Labels go behind the body on a thin line, where they hide none of the art. */
function drawPoints({ context, camera, stage }: Pen, body: Body, labels: Label[]): void {
  const radius = 2.5 * camera.density;
  const behind = canvasX(camera, body.x - body.facing * POINT_LABEL_GAP * stage.fighterHeight);
  for (const point of body.points) {
    const [x, y] = [canvasX(camera, point.x), canvasY(camera, point.y, body.z)];
    if (x < 0 || y < 0 || x > camera.width || y > camera.height) continue;
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    context.fillStyle = COLORS.points;
    context.fill();
    context.fillStyle = translucent(COLORS.points, 0.45);
    context.fillRect(behind, y, x - behind, lineWidth(camera, 0.5));
    labels.push({ text: point.label, color: COLORS.points, x: behind, y, endsAtX: body.facing === 1 });
  }
}

function drawPivot({ context, camera }: Pen, body: Body): void {
  const [line, arm] = [lineWidth(camera, 1.5), lineWidth(camera, 7)];
  const [x, y] = [canvasX(camera, body.x) - (line >> 1), canvasY(camera, body.y, body.z) - (line >> 1)];
  context.fillStyle = COLORS.pivot;
  context.fillRect(x - arm, y, 2 * arm + line, line);
  context.fillRect(x, y - arm, line, 2 * arm + line);
}

/** The patch of floor that each attack covers. It goes under the bodies, as a shadow does. */
export function drawFootprints(pen: Pen, bodies: readonly Body[], shown: readonly OverlayKind[]): void {
  if (!shown.includes('depth') || !hasDepth(pen.stage)) return;
  for (const body of bodies) {
    for (const box of body.boxes) {
      const { kind, x, w, depth } = box;
      if (!depth || kind === 'hurt' || !visiblePart(pen, canvasRect(pen.camera, box, body.z))) continue;
      const rect = visiblePart(pen, canvasRect(pen.camera, { x, y: -depth, w, h: 2 * depth }, body.z));
      if (rect) drawRect(pen, rect, translucent(COLORS.depth, 0.6), 0);
    }
  }
}

export function drawOverlays(pen: Pen, bodies: readonly Body[], shown: readonly OverlayKind[]): void {
  const labels: Label[] = [];
  for (const [kind, fill] of BOX_LAYERS) {
    if (shown.includes(kind)) for (const body of bodies) drawBoxes(pen, body, kind, fill, labels);
  }
  for (const body of bodies) {
    if (shown.includes('points')) drawPoints(pen, body, labels);
    if (shown.includes('pivot')) drawPivot(pen, body);
  }
  drawLabels(pen, labels);
}
