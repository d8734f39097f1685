export const FORMATS = { gif: 'GIF', webm: 'WebM video', svg: 'SVG', png: 'PNG' } as const;

export type Format = keyof typeof FORMATS;

export const isClip = (format: Format): format is 'gif' | 'webm' => format === 'gif' || format === 'webm';

/** What a clip can show besides the fighters. */
export const LAYERS = {
  boxes: 'Boxes',
  health: 'Health and combo',
  inputs: 'Inputs',
  meter: 'Frame meter',
  notes: 'Notes',
  sparks: 'Hit sparks',
} as const;

export type Layer = keyof typeof LAYERS;

export const WIDTHS = [640, 960, 1280];
export const SPEEDS = [1, 0.5, 0.25];

export interface ClipOptions {
  width: number;
  speed: number;
  layers: Record<Layer, boolean>;
}
