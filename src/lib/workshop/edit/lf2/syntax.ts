import type { BlockName } from '../../../lf2/files/builder';
import { bytesOf, textOf } from '../files';

/** One of a frame's blocks. Of a point that is written twice, the last is the one that counts. */
export interface BlockPlace {
  frame: number;
  block: BlockName;
  index: number;
}

/** What can be added to a file and removed from it: a sheet by its place in the list, the rest by their numbers. */
export type PartPlace = BlockPlace | { frame: number } | { sheet: number } | { strength: number };

export type Place = 'header' | PartPlace;

/** A pair is a grab's two frames: from the front, and from behind. */
export type Value = number | [number, number] | string;

export type Numbers = Record<string, number>;

/** How one form of data file is rewritten. Its texts hold one byte in each character: see `rawOf`. */
export interface Syntax {
  /** A sheet's picture goes by the key `file`. */
  set(text: string, place: Place, key: string, value: Value): string;
  addBlock(text: string, frame: number, block: BlockName, values: Numbers): string;
  /** `label` is as in `file(0-69)`. */
  addSheet(text: string, label: string, path: string, grid: Numbers): string;
  addStrength(text: string, entry: number, values: Numbers): string;
  copyFrame(text: string, frame: number, number: number): string;
  remove(text: string, place: PartPlace): string;
}

export const isBox = (block: BlockName): block is 'itr' | 'bdy' => block === 'itr' || block === 'bdy';

const BEYOND_ASCII = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\x80-\xff]/g;

/** A raw text that splits into words just as its decoded form does, with every offset kept. */
export const blanked = (raw: string): string =>
  raw.replace(BEYOND_ASCII, (bytes) => (/\s/.test(textOf(bytesOf(bytes))) ? ' ' : '?').repeat(bytes.length));
