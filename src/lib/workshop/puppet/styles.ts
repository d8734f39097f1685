import { fillOutlines, shifted, strokeLines, strokePath, trace, type Outline, type Pen } from './outline';
import { lit, mixColors, shaded, type Palette } from './palette';
import { times, type Vec } from './vector';

/** A piece where it stands, ready to paint. */
export interface Part {
  outlines: Outline[];
  color: string;
  patches: { outlines: Outline[]; color: string }[];
  lines: Outline[];
  flat: boolean;
  /** Behind the trunk, and so darker. */
  far: boolean;
}

type Painter = (pen: Pen, part: Part, palette: Palette, scale: number) => void;

/** The light comes from above and in front: a part is lit where it overlaps itself moved this way. */
const TOWARD_LIGHT: Vec = [4.5, -5.5];
const RIM: Vec = [-1.4, 2];
const FAR_SHADE = 0.2;

/** Small figures keep a whole pixel of outline. */
const inkWidth = (scale: number): number => Math.max(0.9, 2.1 * scale);

function clipTo(pen: Pen, part: Part, offset: Vec): void {
  trace(
    pen,
    part.outlines.map((outline) => shifted(outline, offset)),
  );
  pen.clip();
}

function fillPart(pen: Pen, part: Part, tone: (color: string) => string): void {
  for (const { outlines, color } of [part, ...part.patches]) {
    fillOutlines(pen, outlines, tone(part.far ? shaded(color, FAR_SHADE) : color));
  }
}

/** Strokes twice as wide as the line, since the fill that follows covers the inner half and every seam. */
function outlinePart(pen: Pen, part: Part, color: string, width: number): void {
  trace(pen, part.outlines);
  strokePath(pen, color, 2 * width);
}

const cel: Painter = (pen, part, { ink }, scale) => {
  if (part.flat) return fillOutlines(pen, part.outlines, part.color);
  outlinePart(pen, part, ink, inkWidth(scale));
  clipTo(pen, part, [0, 0]);
  fillPart(pen, part, (color) => shaded(color, 0.33));
  pen.save();
  clipTo(pen, part, times(TOWARD_LIGHT, scale));
  fillPart(pen, part, (color) => lit(color, 0.42));
  clipTo(pen, part, times(RIM, scale));
  fillPart(pen, part, (color) => color);
  pen.restore();
  strokeLines(pen, part.lines, mixColors(shaded(part.color, 0.4), ink, 0.45), 1.4 * scale);
};

const PAPER = '#f6efdf';
const PENCIL = '#3b3340';

/** Pencil and a thin wash on paper, with the outline gone over twice. */
const sketch: Painter = (pen, part, { ink }, scale) => {
  if (part.flat) return fillOutlines(pen, part.outlines, part.color === ink ? PENCIL : PAPER);
  outlinePart(pen, part, PENCIL, 0.7 * inkWidth(scale));
  clipTo(pen, part, [0, 0]);
  fillPart(pen, part, (color) => mixColors(color, '#cfc4b6', 0.72));
  clipTo(pen, part, times(TOWARD_LIGHT, 0.8 * scale));
  fillPart(pen, part, (color) => mixColors(color, PAPER, 0.88));
  strokeLines(pen, part.lines, PENCIL, scale);
  trace(pen, [shifted(part.outlines[0], times(RIM, 1.6 * scale))]);
  strokePath(pen, mixColors(PENCIL, PAPER, 0.45), 0.8 * scale);
};

/** Joins each point of an outline to the one across from it. */
const ribsOf = (outline: Outline): Outline[] =>
  outline.slice(1, outline.length / 2).map((point, index) => [point, outline[outline.length - 1 - index]]);

const wireframe: Painter = (pen, part, { main, ink }, scale) => {
  const wire = part.far ? shaded(main, 0.1) : lit(main, 0.4);
  const hollow = mixColors(ink, main, 0.1);
  if (part.flat) return fillOutlines(pen, part.outlines, part.color === ink ? wire : hollow);
  outlinePart(pen, part, wire, 0.8 * inkWidth(scale));
  fillOutlines(pen, part.outlines, hollow);
  pen.clip();
  strokeLines(pen, part.outlines.flatMap(ribsOf), mixColors(hollow, wire, 0.55), scale);
};

export const STYLES = { cel, sketch, wireframe };
