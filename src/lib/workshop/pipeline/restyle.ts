import { roll } from '../../game/random';
import { blankPixels, visibleBounds, type Pixels } from '../../library/pixels';
import { channels, lit, mixColors } from '../puppet/palette';
import { mix } from '../puppet/vector';
import { boundsOf, centreOf, silhouetteOf } from './silhouette';
import type { StyleName } from './styles';

/** What a style needs to know of the fighter, so that all its frames come out alike. */
export interface Subject {
  /** Standing, in pixels. */
  height: number;
  color: string;
}

/** A frame, as a style looks at it. Outside the canvas all is clear. */
class Source {
  /** The middle of the body. Patterns are measured from it, so that they travel with the fighter. */
  readonly centre: number[];
  readonly top: number;
  readonly #pixels: Pixels;

  constructor(pixels: Pixels) {
    const shape = silhouetteOf(pixels, [0, 0]);
    this.centre = centreOf(shape).map(Math.round);
    this.top = boundsOf(shape).y;
    this.#pixels = pixels;
  }

  #channel(x: number, y: number, channel: number): number {
    const { width, height, data } = this.#pixels;
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : data[4 * (y * width + x) + channel];
  }

  color(x: number, y: number): number[] {
    return [this.#channel(x, y, 0), this.#channel(x, y, 1), this.#channel(x, y, 2)];
  }

  /** From 0 for black to 1 for white. */
  light(x: number, y: number): number {
    return (
      (0.3 * this.#channel(x, y, 0) + 0.59 * this.#channel(x, y, 1) + 0.11 * this.#channel(x, y, 2)) / 255
    );
  }

  /** Whether the outline is farther than `depth` pixels in all four directions. */
  isInside(x: number, y: number, depth: number): boolean {
    const own = this.#channel(x, y, 3);
    return SIDES.every(([dx, dy]) => 2 * this.#channel(x + dx * depth, y + dy * depth, 3) > own);
  }

  /** From 0 to 1: how much of a line is here. That is the outline, and the dark side of any sharp change. */
  line(x: number, y: number, depth: number): number {
    if (!this.isInside(x, y, depth)) return 1;
    const around = Math.max(...SIDES.map(([dx, dy]) => this.light(x + dx * depth, y + dy * depth)));
    const change = (around - this.light(x, y)) / (around + LINE.darkest);
    return Math.min(1, Math.max(0, (change - LINE.faintest) / (LINE.fullest - LINE.faintest)));
  }
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** Changes of light, as shares of the lighter side's, between which a line fades in. */
const LINE = { faintest: 0.22, fullest: 0.5, darkest: 0.08 };

/** Gives a pixel's new colour, or null for a hole. */
type Shader = (x: number, y: number) => number[] | null;
type Style = (source: Source, subject: Subject) => Shader;

const blend = (from: number[], to: number[], share: number): number[] =>
  from.map((value, index) => mix(value, to[index], share));

/** A length that is a share of the fighter's height, in whole pixels. */
const sized = ({ height }: Subject, share: number, least = 1): number =>
  Math.max(least, Math.round(share * height));

const ROW_SEED = 7919;
const LEVELS = 1000;
const grain = (x: number, y: number): number => roll({ dice: x + ROW_SEED * y }, LEVELS) / LEVELS;

/** Smooth hills from 0 to 1, about one unit apart, and the same on every run. */
function noise(x: number, y: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (row: number): number => mix(grain(left, row), grain(left + 1, row), x - left);
  return mix(along(top), along(top + 1), y - top);
}

/** `size`, `head` and `rim` are shares of the fighter's height; the others are levels of noise. */
const TEARS = { size: 0.055, head: 0.2, rim: 0.01, hole: 0.64, fray: 0.57, raggedness: 0.25, slant: 0.6 };
const SCORCH = channels('#1d1420');

/** Slanted, ragged holes with dark edges. The head and the outline stay whole, so that the pose still reads. */
const torn: Style = (source, subject) => {
  const [size, rim] = [sized(subject, TEARS.size, 3), sized(subject, TEARS.rim)];
  const neck = source.top + sized(subject, TEARS.head);
  return (x, y) => {
    const color = source.color(x, y);
    if (y < neck || !source.isInside(x, y, rim)) return color;
    const across = (x - source.centre[0]) / size;
    const down = (y - source.centre[1]) / size + TEARS.slant * across;
    const level = mix(noise(across, 1.3 * down), noise(4 * across, 4 * down), TEARS.raggedness);
    if (level > TEARS.hole) return null;
    return level > TEARS.fray ? blend(color, SCORCH, 0.75) : color;
  };
};

const PAPER = channels('#f6efdf');
const PENCIL = channels('#3b3340');
const SKETCH = { line: 0.004, hatch: 0.017, shade: 0.5, deepShade: 0.25, wash: 0.16, pressure: 0.55 };

/** Pencil lines on paper, with a thin wash, hatched in the shade and cross-hatched in the dark. */
const sketch: Style = (source, subject) => {
  const [depth, gap] = [sized(subject, SKETCH.line), sized(subject, SKETCH.hatch, 3)];
  return (x, y) => {
    const [across, down] = [x - source.centre[0], y - source.centre[1]];
    const light = source.light(x, y);
    const isHatched =
      (light < SKETCH.shade && (across + down) % gap === 0) ||
      (light < SKETCH.deepShade && (across - down) % gap === 0);
    const hatching = isHatched ? mix(SKETCH.pressure / 2, SKETCH.pressure, grain(across, down)) : 0;
    const paper = blend(PAPER, source.color(x, y), SKETCH.wash);
    return blend(paper, PENCIL, Math.max(hatching, source.line(x, y, depth)));
  };
};

const WIREFRAME = { line: 0.004, mesh: 0.04, meshLight: 0.45, hollow: '#100d1c' };

/** Glowing lines in the fighter's colour, over a dark mesh of triangles. */
const wireframe: Style = (source, subject) => {
  const [depth, gap] = [sized(subject, WIREFRAME.line), sized(subject, WIREFRAME.mesh, 4)];
  const wire = channels(lit(subject.color, 0.4));
  const hollow = channels(mixColors(WIREFRAME.hollow, subject.color, 0.1));
  return (x, y) => {
    const [across, down] = [x - source.centre[0], y - source.centre[1]];
    const isMesh = across % gap === 0 || down % gap === 0 || (across + down) % gap === 0;
    return blend(hollow, wire, Math.max(isMesh ? WIREFRAME.meshLight : 0, source.line(x, y, depth)));
  };
};

const STYLES: Record<StyleName, Style> = { torn, sketch, wireframe };

/** The frame in another look, on the same canvas. Nothing is drawn where the frame is clear. */
export function restyle(pixels: Pixels, style: StyleName, subject: Subject): Pixels {
  const shade = STYLES[style](new Source(pixels), subject);
  const result = blankPixels(pixels.width, pixels.height);
  const bounds = visibleBounds(pixels);
  for (let y = bounds.y; y < bounds.y + bounds.h; y++) {
    for (let x = bounds.x; x < bounds.x + bounds.w; x++) {
      const at = 4 * (y * pixels.width + x);
      const color = pixels.data[at + 3] > 0 && shade(x, y);
      if (!color) continue;
      result.data.set(color, at);
      result.data[at + 3] = pixels.data[at + 3];
    }
  }
  return result;
}
