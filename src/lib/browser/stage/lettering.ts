/** How a line of text looks. `size` is in CSS pixels. */
export interface Face {
  size: number;
  color: string;
  family?: string;
  /** The colour of an outline that keeps it readable on any ground. */
  halo?: string;
}

export const HALO_WIDTH = 3;
/** In CSS pixels, on each side of the text. */
export const PADDING = 2;

const SYSTEM_MONO = 'ui-monospace, Menlo, Consolas, monospace';
const LINE_HEIGHT = 1.3;
const LONGEST_TEXT = 60;
const MOST_KEPT = 600;

const kept = new Map<string, OffscreenCanvas>();
let ruler: OffscreenCanvasRenderingContext2D | undefined;

function letter(text: string, { size, color, family, halo }: Face, density: number): OffscreenCanvas {
  const font = `${Math.round(size * density)}px ${family ?? SYSTEM_MONO}`;
  const padding = Math.round(PADDING * density);
  ruler ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  ruler.font = font;
  const width = Math.ceil(ruler.measureText(text).width) + 2 * padding;
  const canvas = new OffscreenCanvas(width, Math.ceil(size * LINE_HEIGHT * density));
  const context = canvas.getContext('2d')!;
  context.font = font;
  context.textBaseline = 'middle';
  if (halo) {
    context.strokeStyle = halo;
    context.lineWidth = HALO_WIDTH * density;
    context.lineJoin = 'round';
    context.strokeText(text, padding, canvas.height / 2);
  }
  context.fillStyle = color;
  context.fillText(text, padding, canvas.height / 2);
  return canvas;
}

/** A line of text as a picture. Text drawn straight on a page's canvas makes the browser lay out the page first. */
export function lettering(text: string, face: Face, density: number): OffscreenCanvas {
  const key = `${density} ${face.size} ${face.color} ${face.halo} ${face.family} ${text}`;
  const picture = kept.get(key) ?? letter(text.slice(0, LONGEST_TEXT), face, density);
  // The map is in order of use, so that its first entry is the one to let go.
  kept.delete(key);
  kept.set(key, picture);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return picture;
}
