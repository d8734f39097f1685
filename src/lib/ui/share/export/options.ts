const CLIP = { group: 'A clip', suffix: '' };
const METER = { group: 'The frame meter', suffix: ' meter', holds: 'Both rows and the legend.' };

/** By extension. `suffix` follows the title in the file's name. */
export const FORMATS = {
  gif: { label: 'GIF', ...CLIP },
  webm: { label: 'WebM video', ...CLIP },
  svg: { label: 'SVG', ...METER },
  png: { label: 'PNG', ...METER },
  json: { label: 'JSON', group: 'The trace', suffix: ' trace', holds: 'Every tick and hit, for scripts.' },
};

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
