import type { ParsedFrame, ParsedObject } from '../../../lf2/files/builder';
import { decipher, encipher } from '../../../lf2/files/cipher';
import { isDefineForm } from '../../../lf2/files/define-form';
import { parseObject } from '../../../lf2/files/sources';
import { isTextForm } from '../../../lf2/files/text-form';
import { FileError, Warnings } from '../../../lf2/files/warnings';
import { bytesOf, rawOf, textOf } from '../files';
import { DEFINE_SYNTAX } from './define-syntax';
import { outlineOf } from './outline';
import type { Syntax } from './syntax';
import { TEXT_SYNTAX } from './text-syntax';

/*
 * A file has hundreds of frames, and a drag changes one. So the text is kept cut up at its frames, and an edit
 * within one piece rewrites and reads that piece alone.
 */

/** A frame by its number, or all that comes before the frames. */
export type Piece = number | 'top';

interface Opened {
  syntax: Syntax;
  isCiphered: boolean;
  texts: string[];
  /** Which of the texts each piece is. F.LF's form is one text, and has no pieces. */
  places: Map<Piece, number>;
}

const parsed = new WeakMap<Uint8Array, ParsedObject | null>();
const opened = new WeakMap<Uint8Array, Opened>();

/** Null for a file that is no object, or that has an error. After an edit, its line numbers may be out of date. */
export function readObject(bytes: Uint8Array): ParsedObject | null {
  try {
    if (!parsed.has(bytes)) parsed.set(bytes, parseObject(bytes, textOf(bytes), new Warnings('')));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    parsed.set(bytes, null);
  }
  return parsed.get(bytes)!;
}

export const frameOf = ({ frames }: ParsedObject, number: number): ParsedFrame | undefined =>
  frames.find((frame) => frame.number === number);

function cutUp(raw: string): Pick<Opened, 'texts' | 'places'> {
  const { header, strengthList, frames } = outlineOf(raw);
  const inOrder = [...frames].sort(([, a], [, b]) => a.start - b.start);
  const starts = [0, ...inOrder.map(([, { start }]) => start)];
  const places = new Map<Piece, number>(inOrder.map(([number], index) => [number, index + 1]));
  if (header && Math.max(header.start, strengthList?.start ?? 0) < starts[1]) places.set('top', 0);
  return { texts: starts.map((start, index) => raw.slice(start, starts[index + 1])), places };
}

function openedOf(bytes: Uint8Array): Opened {
  const text = textOf(bytes);
  if (isDefineForm(text)) {
    return { syntax: DEFINE_SYNTAX, isCiphered: false, texts: [rawOf(bytes)], places: new Map() };
  }
  const isCiphered = !isTextForm(text);
  return { syntax: TEXT_SYNTAX, isCiphered, ...cutUp(rawOf(isCiphered ? decipher(bytes) : bytes)) };
}

/** Finds the pieces of a file, once. The first edit does so too, if nothing has. */
export function open(bytes: Uint8Array): Opened {
  if (!opened.has(bytes)) opened.set(bytes, openedOf(bytes));
  return opened.get(bytes)!;
}

function withPiece(object: ParsedObject, piece: Piece, part: ParsedObject): ParsedObject {
  if (piece === 'top') return { ...part, frames: object.frames };
  return {
    ...object,
    frames: object.frames.map((old) => (old.number === piece ? frameOf(part, piece)! : old)),
  };
}

/** Edits a file in whichever form it is, within a piece if one is named. A ciphered one keeps its leading noise. */
export function rewrite(
  bytes: Uint8Array,
  piece: Piece | null,
  edit: (syntax: Syntax, raw: string) => string,
): Uint8Array {
  const file = open(bytes);
  const saved = (raw: string) => (file.isCiphered ? encipher(bytesOf(raw), bytes) : bytesOf(raw));
  const place = piece === null ? undefined : file.places.get(piece);
  if (place === undefined) return saved(edit(file.syntax, file.texts.join('')));

  const texts = file.texts.with(place, edit(file.syntax, file.texts[place]));
  const result = saved(texts.join(''));
  const part = readObject(bytesOf(texts[place]));
  opened.set(result, { ...file, texts });
  if (part) parsed.set(result, withPiece(readObject(bytes)!, piece!, part));
  return result;
}
