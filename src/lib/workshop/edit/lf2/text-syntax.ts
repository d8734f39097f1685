import { splice } from '../splices';
import { outlineOf, type Block, type Field, type Frame, type Part } from './outline';
import { isBox, type BlockPlace, type Syntax, type Value } from './syntax';

/* The game's own grammar. New pieces are laid out as the game's files are. */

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
  const lineStart = text.slice(0, start).replace(/[ \t]*$/, '');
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

export const TEXT_SYNTAX: Syntax = {
  set(text, place, key, value) {
    if (place === 'header') {
      const { header } = outlineOf(text);
      const field = header?.fields.get(key);
      if (field) return rewriteField(text, field, value);
      const line = `${key} ${value}`;
      if (header) return addLine(text, header.fieldsEnd, line);
      return text.replace('<frame>', ['<bmp_begin>', line, '<bmp_end>', '<frame>'].join(lineEndOf(text)));
    }
    const frame = frameIn(text, place.frame);
    if (place.block) return setIn(text, blocksAt(frame, place).at(-1)!, key, value);
    return key === 'name' ? setName(text, frame, spelled(value)) : setIn(text, frame, key, value);
  },

  addBlock(text, number, block, values) {
    const fields = Object.entries(values).map(([key, value]) => `${key}: ${value}`);
    const lines = [
      `${BLOCK_INDENT}${block}:`,
      FIELD_INDENT + fields.join(FIELD_GAP),
      `${BLOCK_INDENT}${block}_end:`,
    ];
    return addLine(text, frameIn(text, number).bodyEnd, lines.join(lineEndOf(text)));
  },

  removeBlock(text, place) {
    const frame = frameIn(text, place.frame);
    return blocksAt(frame, place).reduceRight((next, block) => {
      // An earlier block that was closed only by this one's opening would take in what follows.
      const before = frame.blocks[frame.blocks.indexOf(block) - 1];
      if (before && !before.isClosed && block.isClosed)
        return splice(next, block.start, block.end, `${before.name}_end:`);
      return cut(next, block.start, block.end);
    }, text);
  },

  copyFrame(text, from, number) {
    const frame = frameIn(text, from);
    const copy = `${text.slice(frame.start, frame.title[0].start)}${number}${text.slice(numberEndOf(frame), frame.end)}`;
    return addLine(text, frame.end, lineEndOf(text) + copy);
  },
};
