import { BASE_LOOK } from '../../foitin/values';

/* Where things go in a character's folder. */

export const PORTRAIT_SIDE = 128;

export const dataPath = (move: string): string => `moves/${move}/data.json`;

export const lookFolder = (look: string): string => (look === BASE_LOOK ? 'frames' : `frames@${look}`);

/** Padded, so that frames are in order for a reader that sorts by the alphabet. */
export const frameName = (index: number): string => String(index).padStart(4, '0');

/** A frame's path, without the extension. */
export const frameStem = (move: string, look: string, index: number): string =>
  `moves/${move}/${lookFolder(look)}/${frameName(index)}`;
