import { nearest } from '../../game/spelling';
import {
  isBlockName,
  isHeaderField,
  isHeaderPath,
  isPair,
  ObjectBuilder,
  type BlockName,
  type ParsedObject,
  type Written,
} from './builder';
import { Tokens, type Token } from './tokens';
import { keyFor, TAGS } from './vocabulary';
import type { Warnings } from './warnings';

const ENDS_IN_EXTENSION = /\.\w{2,4}$/;
const STARTS_AS_NUMBER = /^[-+]?\d/;
const SHEET_KEY = /^file\b|\)$/i;
const FIRST_WORD = /^\w*/;
const END = '_end';

/** Reads the game's own grammar. It never gives up: what it cannot place is skipped. */
class TextParser {
  private readonly tokens: Tokens;
  private readonly object: ObjectBuilder;
  private section: 'header' | 'strengths' | 'frame' | null = null;
  private frame: Written = { text: '', line: 1 };
  private block: BlockName | null = null;

  constructor(
    source: string,
    private readonly warnings: Warnings,
  ) {
    this.tokens = new Tokens(source);
    this.object = new ObjectBuilder(warnings);
  }

  parse(): ParsedObject {
    for (let token = this.tokens.take(); token.kind !== 'end'; token = this.tokens.take()) {
      if (token.kind === 'tag') this.readTag(token);
      else if (this.section === 'frame') this.readInFrame(token);
      else if (this.section === 'header') this.readInHeader(token);
      else if (this.section === 'strengths') this.readInStrengths(token);
    }
    if (this.section === 'frame') this.warnings.add('cutShort', `frame ${this.frame.text}`, this.frame.line);
    return this.object.finish();
  }

  private readTag(tag: Token): void {
    switch (tag.text) {
      case 'frame':
        return this.openFrame(tag);
      case 'bmp_begin':
        this.section = 'header';
        return this.object.openHeader(tag.line);
      case 'weapon_strength_list':
        this.section = 'strengths';
        return;
      case 'frame_end':
      case 'bmp_end':
      case 'weapon_strength_list_end':
        this.section = null;
        return;
      default:
        if (this.section !== 'frame' && !tag.text.endsWith(END)) this.skipSection(tag);
    }
  }

  private skipSection(tag: Token): void {
    const { tokens } = this;
    while (tokens.next.kind === 'key' || tokens.next.kind === 'word') tokens.take();
    // With no tag after it, this is only the junk that editors leave at the end of a file.
    if (tokens.next.kind !== 'tag') return;
    this.warnings.addUnknown(`<${tag.text}>`, tag.line, () => nearest(tag.text, TAGS)?.replace(/.+/, '<$&>'));
  }

  private openFrame(tag: Token): void {
    const first = this.value() ?? tag;
    const [, number, joined] = /^(\d*)(.*)$/s.exec(first === tag ? '' : first.text)!;
    const name = [joined, ...this.restOfLine(first.line)].join(' ').trim();
    this.frame = { text: number, line: tag.line };
    this.object.openFrame(this.frame, name);
    this.section = 'frame';
    this.block = null;
  }

  private readInHeader(token: Token): void {
    const { text, line } = token;
    if (isHeaderField(text)) {
      const value = this.value();
      if (value) this.object.setHeaderValue(text, value);
    } else if (token.kind === 'word') {
      if (!STARTS_AS_NUMBER.test(text)) this.object.skip(text, line);
    } else if (text === 'name') {
      this.object.setName(this.restOfLine(this.tokens.next.line).join(' '));
    } else if (isHeaderPath(text)) {
      const path = this.path();
      if (path) this.object.setPath(text, path);
    } else if (SHEET_KEY.test(text)) {
      this.object.openSheet(this.path() ?? { text: '', line });
    } else this.readNumber(token);
  }

  private readInStrengths(token: Token): void {
    if (token.kind !== 'key') return;
    if (token.text === 'entry') this.object.openStrength(this.value() ?? { text: '0', line: token.line });
    else this.readNumber(token);
  }

  private readInFrame(token: Token): void {
    const { text, line } = token;
    if (text.endsWith(END)) {
      if (text.slice(0, -END.length) !== this.block) return;
      this.block = null;
      this.object.closeBlock();
    } else if (token.kind === 'word') {
      // Some other sign may stand for the colon: `wait=3`, or the wide one of a Chinese keyboard.
      const key = keyFor(FIRST_WORD.exec(text)![0]) ?? '';
      if (this.object.takes(key) || isBlockName(key)) this.warnings.add('noColon', text, line);
    } else if (isBlockName(text)) {
      this.block = text;
      this.object.openBlock(text, line);
    } else if (text === 'sound' && !this.block) {
      const path = this.path();
      if (path) this.object.setSound(path);
    } else this.readNumber(token);
  }

  private readNumber(key: Token): void {
    const value = this.value();
    if (!value) return;
    const hasSecond = isPair(key.text) && this.hasValue() && STARTS_AS_NUMBER.test(this.tokens.next.text);
    this.object.set(key.text, value, hasSecond ? this.tokens.take() : value);
  }

  /** A key may have no value, and must not swallow what comes after it. The header's keys need no colon. */
  private hasValue(): boolean {
    const { kind, text } = this.tokens.next;
    return kind === 'word' && !(this.section === 'header' && isHeaderField(text));
  }

  private value(): Token | null {
    return this.hasValue() ? this.tokens.take() : null;
  }

  private restOfLine(line: number): string[] {
    const words = [];
    while (this.hasValue() && this.tokens.next.line === line) words.push(this.tokens.take().text);
    return words;
  }

  /** A path may hold spaces, so it runs to its extension. */
  private path(): Written | null {
    const first = this.value();
    if (!first) return null;
    const words = [first.text];
    while (
      !ENDS_IN_EXTENSION.test(words.at(-1)!) &&
      this.hasValue() &&
      this.tokens.next.line === first.line
    ) {
      words.push(this.tokens.take().text);
    }
    return { text: words.join(' '), line: first.line };
  }
}

export const isTextForm = (source: string): boolean => /<(bmp_begin|frame)>/i.test(source);

export const parseTextForm = (source: string, warnings: Warnings): ParsedObject =>
  new TextParser(source, warnings).parse();
