import type { Bone } from './skeleton';
import { add, subtract, times, type Vec } from './vector';

/** What the puppet needs of a 2D context, so that the page's and Node's both serve. */
export type Pen = Pick<
  CanvasRenderingContext2D,
  | 'save'
  | 'restore'
  | 'beginPath'
  | 'closePath'
  | 'moveTo'
  | 'lineTo'
  | 'bezierCurveTo'
  | 'lineWidth'
  | 'lineJoin'
  | 'lineCap'
> & { fillStyle: unknown; strokeStyle: unknown; fill(): void; stroke(): void; clip(): void };

/** A smooth curve through points, written `0,0 10,4 12,9!`. A `!` makes its point a sharp corner. */
export type Shape = string;

export type Outline = { at: Vec; corner: boolean }[];

export function outlineOn(bone: Bone, shape: Shape): Outline {
  return shape
    .trim()
    .split(/\s+/)
    .map((word) => {
      const [x, y] = word.split(',').map(parseFloat);
      return { at: bone([x, y]), corner: word.endsWith('!') };
    });
}

export const shifted = (outline: Outline, by: Vec): Outline =>
  outline.map(({ at, corner }) => ({ at: add(at, by), corner }));

/** Overlapping outlines fill as one only if they all run the same way round. */
function clockwise(outline: Outline): Outline {
  const area = outline.reduce((sum, { at }, index) => {
    const next = outline[(index + 1) % outline.length].at;
    return sum + at[0] * next[1] - next[0] * at[1];
  }, 0);
  return area < 0 ? [...outline].reverse() : outline;
}

/** A Catmull-Rom spline. */
function traceCurve(pen: Pen, outline: Outline, closed: boolean): void {
  const count = outline.length;
  const point = (index: number): Vec => outline[(index + count) % count].at;
  const tangent = (index: number): Vec => {
    const isEnd = !closed && (index === 0 || index === count - 1);
    if (isEnd || outline[index % count].corner) return [0, 0];
    return times(subtract(point(index + 1), point(index - 1)), 1 / 6);
  };
  pen.moveTo(...point(0));
  for (let index = 1; index < count + (closed ? 1 : 0); index++) {
    const leave = add(point(index - 1), tangent(index - 1));
    const arrive = subtract(point(index), tangent(index));
    pen.bezierCurveTo(...leave, ...arrive, ...point(index));
  }
  if (closed) pen.closePath();
}

/** Makes the union of the outlines the pen's path. */
export function trace(pen: Pen, outlines: readonly Outline[]): void {
  pen.beginPath();
  for (const outline of outlines) traceCurve(pen, clockwise(outline), true);
}

export function fillOutlines(pen: Pen, outlines: readonly Outline[], color: string): void {
  trace(pen, outlines);
  pen.fillStyle = color;
  pen.fill();
}

export function strokePath(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.lineCap = 'round';
  pen.stroke();
}

export function strokeLines(pen: Pen, lines: readonly Outline[], color: string, width: number): void {
  pen.beginPath();
  for (const line of lines) traceCurve(pen, line, false);
  strokePath(pen, color, width);
}
