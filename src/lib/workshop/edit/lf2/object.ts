import { InputError } from '../../../game/problem';
import { isPair, type BlockName, type ParsedFrame, type ParsedObject } from '../../../lf2/files/builder';
import { decipher, encipher } from '../../../lf2/files/cipher';
import { MAX_FRAME_NUMBER } from '../../../lf2/files/data';
import { isDefineForm } from '../../../lf2/files/define-form';
import { couldBeLf2Data } from '../../../lf2/files/read';
import { parseObject } from '../../../lf2/files/sources';
import { isTextForm } from '../../../lf2/files/text-form';
import { FileError, Warnings } from '../../../lf2/files/warnings';
import { textOf, type Files } from '../files';
import { DEFINE_SYNTAX } from './define-syntax';
import { bytesOf, isBox, rawOf, type BlockPlace, type Place, type Syntax, type Value } from './syntax';
import { TEXT_SYNTAX } from './text-syntax';

export type { BlockName, BlockPlace, ParsedFrame, ParsedObject, Place };

const parsed = new WeakMap<Uint8Array, ParsedObject | null>();

/** Null for a file that is no object, or that has an error. */
export function readObject(bytes: Uint8Array): ParsedObject | null {
  try {
    if (!parsed.has(bytes)) parsed.set(bytes, parseObject(bytes, textOf(bytes), new Warnings('')));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    parsed.set(bytes, null);
  }
  return parsed.get(bytes)!;
}

/** The data files that have frames to edit: the fighter's, its projectiles' and the weapons'. */
export const objectPaths = (files: Files): string[] =>
  [...files.keys()].filter((path) => {
    const object = couldBeLf2Data(path) && readObject(files.get(path)!);
    return object && object.frames.length > 0;
  });

export const frameOf = ({ frames }: ParsedObject, number: number): ParsedFrame | undefined =>
  frames.find((frame) => frame.number === number);

/** A frame's blocks of one kind. */
export const blocksOf = (frame: ParsedFrame, block: BlockName): Record<string, number>[] =>
  isBox(block) ? frame[block] : frame[block] ? [frame[block]] : [];

/** The values of a header, a frame or a block, by key. */
export function valuesAt(object: ParsedObject, place: Place): Record<string, unknown> {
  if (place === 'header') return object.header.values;
  const frame = frameOf(object, place.frame)!;
  return place.block
    ? blocksOf(frame, place.block)[place.index]
    : { ...frame, sound: frame.sound?.text ?? '' };
}

/** Edits a file in whichever form it is. A ciphered one keeps its leading noise. */
function rewrite(bytes: Uint8Array, edit: (syntax: Syntax, raw: string) => string): Uint8Array {
  const text = textOf(bytes);
  const isCiphered = !isDefineForm(text) && !isTextForm(text);
  const syntax = isDefineForm(text) ? DEFINE_SYNTAX : TEXT_SYNTAX;
  const edited = bytesOf(edit(syntax, rawOf(isCiphered ? decipher(bytes) : bytes)));
  return isCiphered ? encipher(edited, bytes) : edited;
}

const BACK = 'Back';

/** What the grammar would take for a key, a comment or a tag. */
const GRAMMAR = /[:#<>\p{Cc}]/u;

function setValue(bytes: Uint8Array, place: Place, key: string, value: number | string): Uint8Array {
  const values = valuesAt(readObject(bytes)!, place);
  if (values[key] === value) return bytes;
  const set = (name: string, to: Value) => rewrite(bytes, (syntax, raw) => syntax.set(raw, place, name, to));
  if (typeof value === 'string') {
    if (GRAMMAR.test(value)) throw new InputError('A name or a path cannot hold “:”, “#”, “<” or “>”.');
    return set(key, rawOf(new TextEncoder().encode(value)));
  }
  const front = key.replace(BACK, '');
  if (!isPair(front)) return set(key, value);
  const pair = { ...values, [key]: value };
  return set(front, [pair[front] as number, pair[front + BACK] as number]);
}

/** Rewrites those of the values that differ, each where it stands, and adds those that the file leaves out. */
export const setValues = (
  bytes: Uint8Array,
  place: Place,
  values: Record<string, number | string>,
): Uint8Array =>
  Object.entries(values).reduce((next, [key, value]) => setValue(next, place, key, value), bytes);

export function addBlock(
  bytes: Uint8Array,
  frame: number,
  block: BlockName,
  values: Record<string, number>,
): Uint8Array {
  const added = rewrite(bytes, (syntax, raw) => syntax.addBlock(raw, frame, block, values));
  if (!readObject(added)) throw new InputError('This frame has as many boxes as a frame may have.');
  return added;
}

export const removeBlock = (bytes: Uint8Array, place: BlockPlace): Uint8Array =>
  rewrite(bytes, (syntax, raw) => syntax.removeBlock(raw, place));

/** Throws `InputError` for a number that cannot be used. */
export function copyFrame(bytes: Uint8Array, frame: number, number: number): Uint8Array {
  if (!Number.isInteger(number) || number < 0 || number > MAX_FRAME_NUMBER) {
    throw new InputError(`A frame's number is from 0 to ${MAX_FRAME_NUMBER}.`);
  }
  if (frameOf(readObject(bytes)!, number)) throw new InputError(`There is a frame ${number} already.`);
  return rewrite(bytes, (syntax, raw) => syntax.copyFrame(raw, frame, number));
}
