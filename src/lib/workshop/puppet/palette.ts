import { mix } from './vector';

/** Colours are `#rrggbb`. */
export interface Palette {
  /** The fighter's own colour, worn on the chest. */
  main: string;
  trim: string;
  trousers: string;
  leather: string;
  linen: string;
  metal: string;
  skin: string;
  hair: string;
  /** Smears and energy. */
  glow: string;
  ink: string;
}

export type Paint = keyof Palette;

export const channels = (color: string): number[] =>
  [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

export function mixColors(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(mix(value, target[index], share)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows go toward violet and lights toward cream, which keeps both from looking grey. */
export const shaded = (color: string, share: number): string => mixColors(color, '#2c1650', share);
export const lit = (color: string, share: number): string => mixColors(color, '#fffbea', share);

/** A whole palette around one colour. */
export function paletteOf(main: string, others: Partial<Palette> = {}): Palette {
  return {
    main,
    trim: '#ffb62e',
    trousers: '#56638f',
    leather: '#3d3852',
    linen: '#f4f1e8',
    metal: '#c3d2e6',
    skin: '#f2b98c',
    hair: '#7a4a35',
    glow: lit(main, 0.35),
    ink: '#100d1c',
    ...others,
  };
}
