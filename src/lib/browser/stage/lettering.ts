const FONT_SIZE = 10;
const LINE_HEIGHT = 13;
const PADDING = 2;
const LONGEST_TEXT = 60;
const MOST_KEPT = 300;

const kept = new Map<string, OffscreenCanvas>();

function letter(text: string, color: string, density: number): OffscreenCanvas {
  const font = `${Math.round(FONT_SIZE * density)}px ui-monospace, Menlo, Consolas, monospace`;
  const padding = Math.round(PADDING * density);
  const canvas = new OffscreenCanvas(1, Math.ceil(LINE_HEIGHT * density));
  const context = canvas.getContext('2d')!;
  context.font = font;
  // Resizing forgets the font.
  canvas.width = Math.ceil(context.measureText(text).width) + 2 * padding;
  context.font = font;
  context.fillStyle = color;
  context.textBaseline = 'middle';
  context.fillText(text, padding, canvas.height / 2);
  return canvas;
}

/** A line of text as a picture. Text drawn straight on a page's canvas makes the browser lay out the page first. */
export function lettering(text: string, color: string, density: number): OffscreenCanvas {
  const key = `${density} ${color} ${text}`;
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(key)) kept.set(key, letter(text.slice(0, LONGEST_TEXT), color, density));
  return kept.get(key)!;
}
