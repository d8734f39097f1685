import type { BlockName } from '../../../lf2/files/builder';
import { textOf } from '../files';

/** One of a frame's blocks. Of a point that is written twice, the last is the one that counts. */
export interface BlockPlace {
  frame: number;
  block: BlockName;
  index: number;
}

export type Place = 'header' | { frame: number; block?: undefined } | BlockPlace;

/** A pair is a grab's two frames: from the front, and from behind. */
export type Value = number | [number, number] | string;

/** How one form of data file is rewritten. Its texts hold one byte in each character: see `rawOf`. */
export interface Syntax {
  set(text: string, place: Place, key: string, value: Value): string;
  addBlock(text: string, frame: number, block: BlockName, values: Record<string, number>): string;
  removeBlock(text: string, place: BlockPlace): string;
  copyFrame(text: string, frame: number, number: number): string;
}

export const isBox = (block: BlockName): block is 'itr' | 'bdy' => block === 'itr' || block === 'bdy';

/** Comments in an old code page and the junk at a file's end are no UTF-8, and would not survive decoding. */
export const rawOf = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');

export const bytesOf = (raw: string): Uint8Array => Uint8Array.from(raw, (byte) => byte.charCodeAt(0));

const BEYOND_ASCII = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\x80-\xff]/g;

/** A raw text that splits into words just as its decoded form does, with every offset kept. */
export const blanked = (raw: string): string =>
  raw.replace(BEYOND_ASCII, (bytes) => (/\s/.test(textOf(bytesOf(bytes))) ? ' ' : '?').repeat(bytes.length));
