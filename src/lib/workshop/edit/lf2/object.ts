import { InputError } from '../../../game/problem';
import { isPair, type BlockName, type ParsedFrame, type ParsedObject } from '../../../lf2/files/builder';
import { couldBeLf2Data } from '../../../lf2/files/read';
import { rawOf, utf8, type Files } from '../files';
import { frameOf, readObject, rewrite, type Piece } from './rewrite';
import { isBox, type BlockPlace, type Numbers, type PartPlace, type Place, type Value } from './syntax';

export { frameOf, readObject };
export type { BlockName, BlockPlace, ParsedFrame, ParsedObject, PartPlace, Place };

export type Values = Record<string, number | string>;

/** The data files that have frames to edit: the fighter's, its projectiles' and the weapons'. */
export const objectPaths = (files: Files): string[] =>
  [...files.keys()].filter((path) => {
    const object = couldBeLf2Data(path) && readObject(files.get(path)!);
    return object && object.frames.length > 0;
  });

/** A frame's blocks of one kind. */
export const blocksOf = (frame: ParsedFrame, block: BlockName): Numbers[] =>
  isBox(block) ? frame[block] : frame[block] ? [frame[block]] : [];

/** What the file says at a place, by key. Undefined if it has no such place. */
export function valuesAt(object: ParsedObject, place: Place): Record<string, unknown> | undefined {
  const { name, values, paths, sheets } = object.header;
  if (place === 'header') {
    return {
      name,
      ...Object.fromEntries(Object.entries(paths).map(([key, { text }]) => [key, text])),
      ...values,
    };
  }
  if ('sheet' in place)
    return sheets[place.sheet] && { ...sheets[place.sheet], file: sheets[place.sheet].path.text };
  if ('strength' in place) return object.strengths.find(({ entry }) => entry === place.strength);
  const frame = frameOf(object, place.frame);
  if (!frame) return undefined;
  return 'block' in place
    ? blocksOf(frame, place.block)[place.index]
    : { ...frame, sound: frame.sound?.text };
}

const pieceOf = (place: Place): Piece => (place !== 'header' && 'frame' in place ? place.frame : 'top');

const BACK = 'Back';

/** What the grammar would take for a key, a comment or a tag. */
const GRAMMAR = /[:#<>\p{Cc}]/u;

function rawText(text: string): string {
  if (GRAMMAR.test(text)) throw new InputError('A name or a path cannot hold “:”, “#”, “<” or “>”.');
  return rawOf(utf8(text));
}

function setValue(bytes: Uint8Array, place: Place, key: string, value: number | string): Uint8Array {
  const values = valuesAt(readObject(bytes)!, place)!;
  if ((values[key] ?? '') === value) return bytes;
  const set = (name: string, to: Value) =>
    rewrite(bytes, pieceOf(place), (syntax, raw) => syntax.set(raw, place, name, to));
  if (typeof value === 'string') return set(key, rawText(value));
  const front = key.replace(BACK, '');
  if (!isPair(front)) return set(key, value);
  const pair = { ...values, [key]: value };
  return set(front, [pair[front] as number, pair[front + BACK] as number]);
}

/** Rewrites those of the values that differ, each where it stands, and adds those that the file leaves out. */
export const setValues = (bytes: Uint8Array, place: Place, values: Values): Uint8Array =>
  Object.entries(values).reduce((next, [key, value]) => setValue(next, place, key, value), bytes);

export function addBlock(bytes: Uint8Array, frame: number, block: BlockName, values: Numbers): Uint8Array {
  const added = rewrite(bytes, frame, (syntax, raw) => syntax.addBlock(raw, frame, block, values));
  if (!readObject(added)) throw new InputError('This frame has as many boxes as a frame may have.');
  return added;
}

/** Its pictures are numbered after those of the other sheets. */
export function addSheet(
  bytes: Uint8Array,
  path: string,
  grid: Record<'w' | 'h' | 'row' | 'col', number>,
): Uint8Array {
  const first = readObject(bytes)!.header.sheets.reduce((sum, { row, col }) => sum + row * col, 0);
  const label = `file(${first}-${first + grid.row * grid.col - 1})`;
  return rewrite(bytes, 'top', (syntax, raw) => syntax.addSheet(raw, label, rawText(path), grid));
}

const LIGHT_SWING = { dvx: 2, fall: 40, vrest: 10, bdefend: 16, injury: 40 };

/** It takes the lowest free number, from 1. */
export function addStrength(bytes: Uint8Array): Uint8Array {
  let entry = 1;
  while (valuesAt(readObject(bytes)!, { strength: entry })) entry++;
  return rewrite(bytes, 'top', (syntax, raw) => syntax.addStrength(raw, entry, LIGHT_SWING));
}

export function removePart(bytes: Uint8Array, place: PartPlace): Uint8Array {
  const isFrame = 'frame' in place && !('block' in place);
  if (isFrame && readObject(bytes)!.frames.length === 1)
    throw new InputError('A file needs at least one frame.');
  const rest = rewrite(bytes, isFrame ? null : pieceOf(place), (syntax, raw) => syntax.remove(raw, place));
  // An earlier frame or entry of the same number would take its place.
  const hasTwin = (isFrame || 'strength' in place) && valuesAt(readObject(rest)!, place);
  return hasTwin ? removePart(rest, place) : rest;
}
