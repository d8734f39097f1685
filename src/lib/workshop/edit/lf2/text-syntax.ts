import { isHeaderField } from '../../../lf2/files/builder';
import { splice } from '../splices';
import { outlineOf, type Block, type Field, type Frame, type Header, type Part } from './outline';
import { isBox, type BlockPlace, type Numbers, type PartPlace, type Syntax, type Value } from './syntax';

/* The game's own grammar. New pieces are laid out as the game's files are. */

const BYTE_ORDER_MARK = '\xef\xbb\xbf';
const FIELD_GAP = '  ';
const BLOCK_INDENT = '   ';
const FIELD_INDENT = '      ';

const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\r\n';

const frameIn = (text: string, number: number): Frame => outlineOf(text).frames.get(number)!;

function blocksAt(frame: Frame, { block, index }: BlockPlace): Block[] {
  const named = frame.blocks.filter(({ name }) => name === block);
  return isBox(block) ? [named[index]] : named;
}

/** Goes past a comment that ends the line, so that it stays with what it speaks of. */
function addLine(text: string, after: number, line: string): string {
  const at = after + (/^[ \t]*#[^\r\n]*/.exec(text.slice(after))?.[0].length ?? 0);
  return splice(text, at, at, lineEndOf(text) + line);
}

/** Takes the line away too, if nothing else is on it. */
function cut(text: string, start: number, end: number): string {
  let indent = start;
  while (text[indent - 1] === ' ' || text[indent - 1] === '\t') indent--;
  const lineStart = text.slice(0, indent);
  const trailing = /^[ \t]*(?=[\r\n])/.exec(text.slice(end));
  if (!trailing || !/[\r\n]$/.test(lineStart)) return splice(text, start, end);
  return lineStart.replace(/(\r\n?|\n)$/, '') + text.slice(end + trailing[0].length);
}

const spelled = (value: Value): string => [value].flat().join(' ');

function rewriteField(text: string, { key, words }: Field, value: Value): string {
  if (value === '') return cut(text, key.start, (words.at(-1) ?? key).end);
  if (words.length === 0) return splice(text, key.end, key.end, ` ${spelled(value)}`);
  if (!Array.isArray(value) || words.length === 1) {
    return splice(text, words[0].start, words.at(-1)!.end, spelled(value));
  }
  return words.reduceRight(
    (next, word, side) =>
      Number(word.text) === value[side] ? next : splice(next, word.start, word.end, `${value[side]}`),
    text,
  );
}

/** The number, as far as it goes in the frame's first word. */
function numberEndOf({ title: [first] }: Frame): number {
  return first.start + /^\d+/.exec(first.text)![0].length;
}

function setName(text: string, frame: Frame, name: string): string {
  const [number, firstWord] = frame.title;
  const isApart = firstWord && numberEndOf(frame) === number.end && name !== '';
  const { end } = frame.title.at(-1)!;
  if (isApart) return splice(text, firstWord.start, end, name);
  return splice(text, numberEndOf(frame), end, name && ` ${name}`);
}

function setIn(text: string, part: Part, key: string, value: Value): string {
  const field = part.fields.get(key);
  if (field) return rewriteField(text, field, value);
  const piece = `${key}: ${spelled(value)}`;
  if (key === 'sound') return addLine(text, part.fieldsEnd, FIELD_GAP + piece);
  return splice(text, part.fieldsEnd, part.fieldsEnd, FIELD_GAP + piece);
}

const fieldsOf = (values: Numbers): string =>
  Object.entries(values)
    .map(([key, value]) => `${key}: ${value}`)
    .join(FIELD_GAP);

/** A file without a header is given an empty one. */
function inHeader(text: string, edit: (text: string, header: Header) => string): string {
  const { header } = outlineOf(text);
  if (header) return edit(text, header);
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
  return inHeader(splice(text, mark, mark, ['<bmp_begin>', '<bmp_end>', ''].join(lineEndOf(text))), edit);
}

function partIn(text: string, place: PartPlace): Part {
  const { header, strengths, frames } = outlineOf(text);
  if ('sheet' in place) return header!.sheets[place.sheet];
  if ('strength' in place) return strengths.get(place.strength)!;
  const frame = frames.get(place.frame)!;
  return 'block' in place ? blocksAt(frame, place).at(-1)! : frame;
}

function removeBlock(text: string, place: BlockPlace): string {
  const frame = frameIn(text, place.frame);
  return blocksAt(frame, place).reduceRight((next, block) => {
    // An earlier block that was closed only by this one's opening would take in what follows.
    const before = frame.blocks[frame.blocks.indexOf(block) - 1];
    if (before && !before.isClosed && block.isClosed)
      return splice(next, block.start, block.end, `${before.name}_end:`);
    return cut(next, block.start, block.end);
  }, text);
}

/** The empty line that sets a frame apart goes with it. */
function removeFrame(text: string, { start, end }: Frame): string {
  const gap = /(?<=\n)\r?\n$/.exec(text.slice(Math.max(0, start - '\n\r\n'.length), start));
  return cut(text, start - (gap?.[0].length ?? 0), end);
}

export const TEXT_SYNTAX: Syntax = {
  set(text, place, key, value) {
    if (place === 'header') {
      return inHeader(text, (whole, { fields, fieldsEnd }) => {
        if (fields.has(key)) return rewriteField(whole, fields.get(key)!, value);
        const isBare = isHeaderField(key) && !key.startsWith('weapon_');
        return addLine(whole, fieldsEnd, `${key}${isBare ? '' : ':'} ${value}`);
      });
    }
    const part = partIn(text, place);
    return key === 'name' ? setName(text, part as Frame, spelled(value)) : setIn(text, part, key, value);
  },

  addBlock(text, number, block, values) {
    const lines = [
      `${BLOCK_INDENT}${block}:`,
      FIELD_INDENT + fieldsOf(values),
      `${BLOCK_INDENT}${block}_end:`,
    ];
    return addLine(text, frameIn(text, number).bodyEnd, lines.join(lineEndOf(text)));
  },

  addSheet: (text, label, path, grid) =>
    inHeader(text, (whole, { sheets, fieldsEnd }) =>
      addLine(whole, sheets.at(-1)?.end ?? fieldsEnd, `${label}: ${path}${FIELD_GAP}${fieldsOf(grid)}`),
    ),

  addStrength(text, entry, values) {
    const lines = [`${FIELD_GAP}entry: ${entry} new`, FIELD_INDENT + fieldsOf(values)];
    const { strengthList } = outlineOf(text);
    if (strengthList) return addLine(text, strengthList.fieldsEnd, lines.join(lineEndOf(text)));
    const list = ['', '<weapon_strength_list>', ...lines, '<weapon_strength_list_end>'];
    return inHeader(text, (whole, { closed }) => addLine(whole, closed, list.join(lineEndOf(text))));
  },

  copyFrame(text, from, number) {
    const frame = frameIn(text, from);
    const copy = `${text.slice(frame.start, frame.title[0].start)}${number}${text.slice(numberEndOf(frame), frame.end)}`;
    return addLine(text, frame.end, lineEndOf(text) + copy);
  },

  remove(text, place) {
    if ('block' in place) return removeBlock(text, place);
    const part = partIn(text, place);
    return 'frame' in place ? removeFrame(text, part as Frame) : cut(text, part.start, part.end);
  },
};
