import { LIMITS } from '../../game/limits';
import { nearest } from '../../game/spelling';
import {
  BDY_FIELDS,
  BLANK_FRAME,
  CPOINT_FIELDS,
  FRAME_FIELDS,
  HEADER_FIELDS,
  ITR_FIELDS,
  LONGEST_NAME,
  MAX_FRAME_NUMBER,
  MAX_ROWS,
  MAX_SHEETS,
  OPOINT_FIELDS,
  STRENGTH_FIELDS,
  WPOINT_FIELDS,
  zeros,
  type FrameData,
  type Header,
  type Strength,
} from './data';
import { FRAME_KEYS, HEADER_KEYS, HEADER_PATHS, keyFor, SHEET_FIELDS } from './vocabulary';
import { FileError, type Warnings } from './warnings';

/** A value as the file spells it. */
export interface Written {
  text: string;
  line: number;
}

export interface ParsedFrame extends FrameData {
  line: number;
  pic: number;
  sound: Written | null;
  bpoint: { x: number; y: number } | null;
}

export interface ParsedHeader {
  name: string;
  values: Header;
  paths: Partial<Record<(typeof HEADER_PATHS)[number], Written>>;
  sheets: { path: Written; w: number; h: number; row: number; col: number }[];
  /** Whether it gives a portrait or a walking speed, as only a character needs. */
  describesCharacter: boolean;
}

/** One object file, in whichever form it was written. */
export interface ParsedObject {
  header: ParsedHeader;
  hasHeader: boolean;
  strengths: Strength[];
  frames: ParsedFrame[];
}

export const BLANK_BLOCKS = {
  itr: zeros(ITR_FIELDS),
  bdy: zeros(BDY_FIELDS),
  opoint: zeros(OPOINT_FIELDS),
  wpoint: zeros(WPOINT_FIELDS),
  cpoint: zeros(CPOINT_FIELDS),
  bpoint: zeros(['x', 'y']),
};
const FRAME_NUMBERS = zeros([...FRAME_FIELDS, 'pic']);
const BLANK_PARSED_FRAME: ParsedFrame = { ...BLANK_FRAME, line: 0, pic: 0, sound: null, bpoint: null };
const BLANK_STRENGTH = zeros(STRENGTH_FIELDS);
const BLANK_SHEET = zeros(SHEET_FIELDS);

export type BlockName = keyof typeof BLANK_BLOCKS;

export const isBlockName = (text: string): text is BlockName => Object.hasOwn(BLANK_BLOCKS, text);

export const isHeaderField = (text: string): text is keyof Header =>
  (HEADER_FIELDS as readonly string[]).includes(text);

export const isHeaderPath = (text: string): text is (typeof HEADER_PATHS)[number] =>
  (HEADER_PATHS as readonly string[]).includes(text);

/** These take a second value, for a grab from behind. */
export const isPair = (key: string): boolean => key === 'catchingact' || key === 'caughtact';

/** The game's editor leaves 0xCDCDCDCD in fields that were never set. */
const UNSET = -842150451;
const LARGEST = 2 ** 31 - 1;
const SMALLEST = -(2 ** 31);
const INTEGER = /^[-+]?\d+(\.0*)?$/;

const blankHeader = (): ParsedHeader => ({
  name: '',
  values: zeros(HEADER_FIELDS),
  paths: {},
  sheets: [],
  describesCharacter: false,
});

const pastLimit = (limit: number, things: string, line: number): FileError =>
  new FileError(`This file is past the limit of ${limit.toLocaleString('en')} ${things}.`, line);

/** Gathers an object from its parts in file order, so that every form gets the same defaults and warnings. */
export class ObjectBuilder {
  private header = blankHeader();
  private hasHeader = false;
  private readonly strengths = new Map<number, Strength>();
  private readonly frames = new Map<number, ParsedFrame>();
  private frame: ParsedFrame | null = null;
  /** What `set` writes to, the keys that it takes, and its name in warnings. */
  private target: object = {};
  private accepted: object = {};
  private place = 'header';
  private rows = 0;

  constructor(private readonly warnings: Warnings) {}

  openHeader(line: number): void {
    if (this.hasHeader) this.warnings.add('twice', 'the header', line);
    this.header = blankHeader();
    this.hasHeader = true;
    this.aim({}, {}, 'header');
  }

  setName(name: string): void {
    this.header.name = name.slice(0, LONGEST_NAME);
  }

  setPath(key: (typeof HEADER_PATHS)[number], path: Written): void {
    this.header.paths[key] = path;
    if (key === 'head') this.header.describesCharacter = true;
  }

  setHeaderValue(key: keyof Header, { text, line }: Written): void {
    const value = parseFloat(text) || 0;
    if (value !== Number(text)) this.warnings.add('notNumber', `${key} ${text}`, line);
    this.header.values[key] = this.bounded(key, value, line);
    if (key === 'walking_speed') this.header.describesCharacter = true;
  }

  openSheet(path: Written): void {
    const sheet = { path, ...BLANK_SHEET };
    if (this.header.sheets.push(sheet) > MAX_SHEETS) throw pastLimit(MAX_SHEETS, 'sheets', path.line);
    this.aim(sheet, BLANK_SHEET, 'header');
  }

  openStrength(entry: Written): void {
    this.countRow(entry.line);
    const strength = { entry: this.integer('entry', entry), ...BLANK_STRENGTH };
    this.strengths.set(strength.entry, strength);
    this.aim(strength, BLANK_STRENGTH, 'strength list');
  }

  openFrame({ text, line }: Written, name: string): void {
    this.countRow(line);
    const number = Number(text);
    this.frame = { ...BLANK_PARSED_FRAME, number, name: name.slice(0, LONGEST_NAME), line, itr: [], bdy: [] };
    this.closeBlock();
    if (!/^\d+$/.test(text) || number > MAX_FRAME_NUMBER) {
      this.warnings.add('unnumbered', text || name, line);
      return;
    }
    if (this.frames.has(number)) this.warnings.add('twice', `frame ${number}`, line);
    this.frames.set(number, this.frame);
  }

  setSound(path: Written): void {
    if (this.frame) this.frame.sound = path;
  }

  openBlock(name: BlockName, line: number): void {
    const { frame } = this;
    if (!frame) return;
    this.countRow(line);
    const block = { ...BLANK_BLOCKS[name] };
    if (name === 'itr' || name === 'bdy') {
      (frame[name] as object[]).push(block);
      if (frame.itr.length + frame.bdy.length > LIMITS.boxesOnTick) {
        throw new FileError(`Frame ${frame.number} is past the limit of ${LIMITS.boxesOnTick} boxes.`, line);
      }
    } else {
      if (frame[name]) {
        this.warnings.add('twice', `${name} of frame ${frame.number}`, line);
      }
      Object.assign(frame, { [name]: block });
    }
    this.aim(block, BLANK_BLOCKS[name], name);
  }

  closeBlock(): void {
    if (this.frame) this.aim(this.frame, FRAME_NUMBERS, 'frame');
  }

  /** Whether the open sheet, entry, frame or block has this key. */
  takes(key: string): boolean {
    return Object.hasOwn(this.accepted, key);
  }

  set(key: string, value: Written, second = value): void {
    if (!this.takes(key)) return this.skip(key, value.line);
    const target = this.target as Record<string, number>;
    target[key] = this.integer(key, value);
    if (isPair(key)) target[`${key}Back`] = this.integer(key, second);
  }

  skip(key: string, line: number): void {
    this.warnings.addUnknown(`${key} in ${this.place}`, line, () => this.meantBy(key));
  }

  finish(): ParsedObject {
    return {
      header: this.header,
      hasHeader: this.hasHeader,
      strengths: [...this.strengths.values()].sort((a, b) => a.entry - b.entry),
      frames: [...this.frames.values()].sort((a, b) => a.number - b.number),
    };
  }

  /** A real key in the wrong place is no slip for another. */
  private meantBy(word: string): string | undefined {
    if (keyFor(word) === word) return undefined;
    const usual = this.place === 'header' ? HEADER_KEYS : this.place === 'frame' ? FRAME_KEYS : null;
    return nearest(word, usual ?? Object.keys(this.accepted));
  }

  private countRow(line: number): void {
    if (++this.rows > MAX_ROWS) throw pastLimit(MAX_ROWS, 'frames, boxes and points', line);
  }

  private aim(target: object, accepted: object, place: string): void {
    this.target = target;
    this.accepted = accepted;
    this.place = place;
  }

  private integer(key: string, { text, line }: Written): number {
    if (!INTEGER.test(text)) {
      this.warnings.add('notWhole', `${key}: ${text}`, line);
    }
    return this.bounded(key, parseInt(text, 10) || 0, line);
  }

  private bounded(key: string, value: number, line: number): number {
    if (value === UNSET) return 0;
    if (value >= SMALLEST && value <= LARGEST) return value;
    this.warnings.add('clamped', key, line);
    return value < 0 ? SMALLEST : LARGEST;
  }
}
