import { isBlockName, isHeaderField, isHeaderPath, isPair, type BlockName } from '../../../lf2/files/builder';
import { Tokens, type Token } from '../../../lf2/files/tokens';
import { blanked } from './syntax';

/** A key and the words that give its value, which may be none. */
export interface Field {
  key: Token;
  words: Token[];
}

/** Where a header, a sheet, a strength, a frame or a block stands in the game's own grammar. */
export interface Part {
  start: number;
  end: number;
  fields: Map<string, Field>;
  /** Where a new field can go. */
  fieldsEnd: number;
}

export interface Block extends Part {
  name: BlockName;
  isClosed: boolean;
}

export interface Frame extends Part {
  /** Its number, which the name may be joined to, and the rest of that line. */
  title: Token[];
  blocks: Block[];
  /** The end of its last word before `<frame_end>`. */
  bodyEnd: number;
}

export interface Header extends Part {
  /** Each has its picture as the field `file`. */
  sheets: Part[];
  /** The end of `<bmp_end>`. */
  closed: number;
}

export interface Outline {
  header: Header | null;
  /** The last list, if there are several. */
  strengthList: Part | null;
  strengths: Map<number, Part>;
  frames: Map<number, Frame>;
}

const STARTS_AS_NUMBER = /^[-+]?\d/;
const ENDS_IN_EXTENSION = /\.\w{2,4}$/;
const SHEET_KEY = /^file\b|\)$/;

const partAt = (start: number, end: number): Part => ({ start, end, fields: new Map(), fieldsEnd: end });

/** Takes words for as long as `wants` says, given those taken so far. */
function takeWords(tokens: Tokens, wants: (next: Token, taken: Token[]) => boolean): Token[] {
  const words: Token[] = [];
  while (tokens.next.kind === 'word' && wants(tokens.next, words)) words.push(tokens.take());
  return words;
}

const isOnLine = (next: Token, [first]: Token[]): boolean => !first || next.line === first.line;

/** A path may hold spaces, so it runs to its extension. */
const isInPath = (next: Token, taken: Token[]): boolean =>
  isOnLine(next, taken) && !ENDS_IN_EXTENSION.test(taken.at(-1)?.text ?? '');

function takeValue(tokens: Tokens, key: string): Token[] {
  return takeWords(tokens, (next, taken) => {
    if (taken.length === 0) return true;
    if (key === 'sound') return isInPath(next, taken);
    return isPair(key) && taken.length === 1 && STARTS_AS_NUMBER.test(next.text);
  });
}

/** Of a repeated key the last counts, unless it has no value. */
function note(part: Part, key: Token, words: Token[], name = key.text): void {
  if (words.length > 0 || !part.fields.has(name)) part.fields.set(name, { key, words });
  part.end = part.fieldsEnd = (words.at(-1) ?? key).end;
}

/** The reader passes over a tag that it does not know inside a frame. */
const endsSection = ({ kind, text }: Token): boolean =>
  kind === 'end' ||
  (kind === 'tag' &&
    /^(frame|bmp_begin|weapon_strength_list|(frame|bmp|weapon_strength_list)_end)$/.test(text));

const isFirst = (_: Token, taken: Token[]): boolean => taken.length === 0;

function readHeader(tokens: Tokens, tag: Token): Header {
  const header: Header = { ...partAt(tag.start, tag.end), sheets: [], closed: tag.end };
  // The header's numbers need no colon, so their names end any other value.
  const take = (wants: typeof isFirst) =>
    takeWords(tokens, (next, taken) => !isHeaderField(next.text) && wants(next, taken));
  for (let before = tag; !endsSection(tokens.next);) {
    const token = tokens.take();
    const { text } = token;
    if (isHeaderField(text)) note(header, token, take(isFirst));
    else if (token.kind !== 'key') header.fieldsEnd = token.end;
    else if (text === 'name') note(header, token, take(isOnLine));
    else if (isHeaderPath(text)) note(header, token, take(isInPath));
    else {
      // Some files have a space in `file (0-69):`.
      const start = before.kind === 'word' && before.text === 'file' ? before.start : token.start;
      const isSheet = SHEET_KEY.test(text);
      if (isSheet) header.sheets.push(partAt(start, token.end));
      const part = header.sheets.at(-1) ?? header;
      note(part, token, take(isSheet ? isInPath : isFirst), isSheet ? 'file' : text);
      header.fieldsEnd = part.end;
    }
    before = token;
  }
  header.closed = tokens.next.text === 'bmp_end' ? tokens.next.end : header.fieldsEnd;
  return header;
}

function readStrengths(tokens: Tokens, tag: Token, strengths: Outline['strengths']): Part {
  const list = partAt(tag.start, tag.end);
  let entry = list;
  while (!endsSection(tokens.next)) {
    const token = tokens.take();
    if (token.kind !== 'key') continue;
    // A label follows the number: `entry: 1 normal`.
    const words = takeWords(tokens, token.text === 'entry' ? isOnLine : isFirst);
    if (token.text === 'entry') {
      entry = partAt(token.start, token.end);
      strengths.set(parseInt(words[0]?.text) || 0, entry);
    }
    note(entry, token, words);
    list.fieldsEnd = entry.end;
  }
  return list;
}

function readFrame(tokens: Tokens, tag: Token): Frame {
  const title = takeWords(tokens, isOnLine);
  const titleEnd = (title.at(-1) ?? tag).end;
  const frame: Frame = { ...partAt(tag.start, titleEnd), title, blocks: [], bodyEnd: titleEnd };
  let block: Block | null = null;
  while (!endsSection(tokens.next)) {
    const token = tokens.take();
    let words: Token[] = [];
    if (block && token.text === `${block.name}_end`) {
      Object.assign(block, { end: token.end, isClosed: true });
      block = null;
    } else if (token.kind !== 'key' || token.text.endsWith('_end')) continue;
    else if (isBlockName(token.text)) {
      block = { ...partAt(token.start, token.end), name: token.text, isClosed: false };
      frame.blocks.push(block);
    } else {
      words = takeValue(tokens, token.text);
      const { fieldsEnd } = frame;
      note(block ?? frame, token, words);
      // The sound has a line of its own, after the numbers.
      if (token.text === 'sound') frame.fieldsEnd = fieldsEnd;
    }
    frame.bodyEnd = (words.at(-1) ?? token).end;
  }
  frame.end = tokens.next.text === 'frame_end' ? tokens.take().end : frame.bodyEnd;
  return frame;
}

export function outlineOf(raw: string): Outline {
  const tokens = new Tokens(blanked(raw));
  const outline: Outline = { header: null, strengthList: null, strengths: new Map(), frames: new Map() };
  for (let token = tokens.take(); token.kind !== 'end'; token = tokens.take()) {
    if (token.kind !== 'tag') continue;
    if (token.text === 'bmp_begin') outline.header = readHeader(tokens, token);
    else if (token.text === 'weapon_strength_list')
      outline.strengthList = readStrengths(tokens, token, outline.strengths);
    else if (token.text === 'frame') {
      const frame = readFrame(tokens, token);
      if (/^\d/.test(frame.title[0]?.text ?? '')) outline.frames.set(parseInt(frame.title[0].text), frame);
    }
  }
  return outline;
}
