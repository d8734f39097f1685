import { range } from 'd3-array';
import { canvasX, canvasY, hasDepth } from './camera';
import { lettering } from './lettering';
import { LETTER_SIZE, lineWidth, type Pen } from './pen';

const COLORS = {
  wallTop: '#171b28',
  wallFoot: '#303c58',
  floorBack: '#222939',
  floorFront: '#14171f',
  light: '#8fb0ff14',
  fineLine: '#b4c8ff0b',
  line: '#b4c8ff20',
  centreLine: '#ffb02040',
  skirting: '#7f9be055',
  number: '#7d89a6',
  beyond: '#0c0f18a8',
  corner: '#ffb020b0',
};

const GRID_STEPS = [10, 20, 50, 100, 200, 500];
const FINE_LINES = 5;
/** In CSS pixels. Lines closer than this are left out, and so are numbers. */
const CLOSEST_LINES = 7;
const CLOSEST_NUMBERS = 44;
/** The numbers run along the foot of the wall, and stay this far down when that scrolls out of view. */
const HIGHEST_NUMBERS = 72;

/* In fighter heights. */
const FLOOR_BEHIND = 0.09;
const EYE_HEIGHT = 0.75;
/** Pivots stop at the stage's ends, and a body reaches about this far behind its pivot. */
const WALL_GAP = 0.3;

const gridStep = ({ stage }: Pen): number =>
  GRID_STEPS.find((step) => step > stage.fighterHeight / 3.5) ?? 1000;

/** Where the floor meets the back wall. */
const horizonOf = ({ camera, stage }: Pen): number =>
  canvasY(camera, -FLOOR_BEHIND * stage.fighterHeight, stage.minZ);

const multiples = (step: number, from: number, to: number): number[] =>
  range(Math.ceil(from / step) * step, (Math.floor(to / step) + 1) * step, step);

/** The multiples of `step` in view, across the stage. */
const columns = ({ camera }: Pen, step: number): number[] =>
  multiples(step, -camera.x / camera.scale, (camera.width - camera.x) / camera.scale);

/** How far across the canvas a line on the floor is at a given row. Only a flat stage can afford perspective. */
function floorX(pen: Pen, x: number, row: number): number {
  const { camera, stage } = pen;
  if (hasDepth(stage)) return canvasX(camera, x);
  const eye = canvasY(camera, -EYE_HEIGHT * stage.fighterHeight, stage.minZ);
  const spread = (row - eye) / (horizonOf(pen) - eye);
  return camera.width / 2 + (canvasX(camera, x) - camera.width / 2) * spread;
}

function fillBand({ context, camera }: Pen, top: number, bottom: number, from: string, to: string): void {
  const gradient = context.createLinearGradient(0, top, 0, bottom);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  context.fillStyle = gradient;
  context.fillRect(0, top, camera.width, bottom - top);
}

/** Straight lines from `top` to `bottom`, a `step` apart, counted from the stage's origin and its back edge. */
function fillGrid(pen: Pen, step: number, top: number, bottom: number, color: string): void {
  const { context, camera, stage } = pen;
  if (step * camera.scale < CLOSEST_LINES * camera.density) return;
  const width = lineWidth(camera, 1);
  const back = canvasY(camera, 0, stage.minZ);
  context.fillStyle = color;
  for (const x of columns(pen, step)) context.fillRect(canvasX(camera, x), top, width, bottom - top);
  for (const y of multiples(step, (top - back) / camera.scale, (bottom - back) / camera.scale)) {
    context.fillRect(0, canvasY(camera, y, stage.minZ), camera.width, width);
  }
}

function strokeFloorLines(pen: Pen, xs: number[], horizon: number, color: string): void {
  const { context, camera } = pen;
  context.beginPath();
  for (const x of xs) {
    context.moveTo(floorX(pen, x, horizon), horizon);
    context.lineTo(floorX(pen, x, camera.height), camera.height);
  }
  context.strokeStyle = color;
  context.lineWidth = lineWidth(camera, 1);
  context.stroke();
}

function drawWall(pen: Pen, horizon: number): void {
  if (horizon <= 0) return;
  fillBand(pen, 0, horizon, COLORS.wallTop, COLORS.wallFoot);
  fillGrid(pen, gridStep(pen) / FINE_LINES, 0, horizon, COLORS.fineLine);
  fillGrid(pen, gridStep(pen), 0, horizon, COLORS.line);
}

function drawFloor(pen: Pen, horizon: number): void {
  const { context, camera, stage } = pen;
  const top = Math.max(horizon, 0);
  const line = lineWidth(camera, 1);
  fillBand(pen, top, camera.height, COLORS.floorBack, COLORS.floorFront);
  if (hasDepth(stage)) {
    fillBand(pen, top, camera.height, COLORS.light, COLORS.light);
    fillGrid(pen, gridStep(pen), top, camera.height, COLORS.line);
    const front = canvasY(camera, FLOOR_BEHIND * stage.fighterHeight, stage.maxZ);
    context.fillStyle = COLORS.beyond;
    context.fillRect(0, front, camera.width, Math.max(0, camera.height - front));
    context.fillStyle = COLORS.skirting;
    context.fillRect(0, front, camera.width, line);
  } else {
    strokeFloorLines(pen, columns(pen, gridStep(pen)), horizon, COLORS.line);
    context.fillStyle = COLORS.line;
    context.fillRect(0, canvasY(camera, 0, stage.minZ), camera.width, line);
  }
  context.fillStyle = COLORS.skirting;
  context.fillRect(0, horizon - line, camera.width, 2 * line);
}

function drawCentreLine(pen: Pen, horizon: number): void {
  const { context, camera, stage } = pen;
  const centre = (stage.minX + stage.maxX) / 2;
  context.fillStyle = COLORS.centreLine;
  context.fillRect(canvasX(camera, centre), 0, lineWidth(camera, 1), Math.max(horizon, 0));
  strokeFloorLines(pen, [centre], horizon, COLORS.centreLine);
}

function drawCorner(pen: Pen, side: 1 | -1, horizon: number): void {
  const { context, camera, stage } = pen;
  const x = (side === 1 ? stage.maxX : stage.minX) + side * WALL_GAP * stage.fighterHeight;
  const [back, front] = [floorX(pen, x, horizon), floorX(pen, x, camera.height)];
  const edge = side === 1 ? Math.max(camera.width, front) : Math.min(0, front);
  if ((back - edge) * side >= 0) return;
  context.beginPath();
  context.moveTo(back, Math.min(horizon, 0));
  context.lineTo(back, horizon);
  context.lineTo(front, camera.height);
  context.strokeStyle = COLORS.corner;
  context.lineWidth = lineWidth(camera, 4);
  context.stroke();
  context.lineTo(edge, camera.height);
  context.lineTo(edge, Math.min(horizon, 0));
  context.fillStyle = COLORS.beyond;
  context.fill();
}

/** The x of each line, as the inspector and scenarios count it. */
function drawNumbers(pen: Pen, horizon: number): void {
  const { context, camera, stage } = pen;
  const step = gridStep(pen) * Math.ceil((CLOSEST_NUMBERS * camera.density) / (gridStep(pen) * camera.scale));
  const gap = lineWidth(camera, 3);
  const row = Math.round(Math.max(horizon - gap, HIGHEST_NUMBERS * camera.density));
  for (const x of columns(pen, step)) {
    if (x < stage.minX || x > stage.maxX) continue;
    const number = lettering(String(x), { size: LETTER_SIZE, color: COLORS.number }, camera.density);
    context.drawImage(number, canvasX(camera, x) + gap, row - number.height);
  }
}

/** A training room whose grid is in stage pixels, so that distances can be read off it. */
export function drawBackdrop(pen: Pen): void {
  const horizon = horizonOf(pen);
  drawWall(pen, horizon);
  drawFloor(pen, horizon);
  drawCentreLine(pen, horizon);
  drawCorner(pen, -1, horizon);
  drawCorner(pen, 1, horizon);
  drawNumbers(pen, horizon);
}
