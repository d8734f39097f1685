import {
  isBlockName,
  isHeaderField,
  isHeaderPath,
  ObjectBuilder,
  type ParsedObject,
  type Written,
} from './builder';
import { isLiteral, literalsIn, numberedKey, parseLiteral, type Literal } from './literal';
import type { Warnings } from './warnings';

/** Only a frame's line is known, so warnings about anything else point to the top. */
const TOP = 1;

const written = (value: unknown, line: number): Written => ({
  text: typeof value === 'object' ? '' : String(value),
  line,
});

function setNumber(object: ObjectBuilder, key: string, value: unknown, line: number): void {
  const [first = 0, second = first] = [value].flat();
  object.set(key, written(first, line), written(second, line));
}

function setNumbers(object: ObjectBuilder, numbers: Literal, line: number): void {
  for (const [key, value] of Object.entries(numbers)) setNumber(object, key, value, line);
}

function readSheet(object: ObjectBuilder, sheet: Literal): void {
  const label = Object.keys(sheet).find((key) => key.startsWith('file')) ?? '';
  const { [label]: path = '', ...grid } = sheet;
  object.openSheet(written(path, TOP));
  setNumbers(object, grid, TOP);
}

function readHeader(object: ObjectBuilder, header: Literal): void {
  object.openHeader(TOP);
  for (const [key, value] of Object.entries(header)) {
    if (key === 'file') for (const sheet of literalsIn(value)) readSheet(object, sheet);
    else if (key === 'name') object.setName(written(value, TOP).text);
    else if (isHeaderPath(key)) object.setPath(key, written(value, TOP));
    else if (isHeaderField(key)) object.setHeaderValue(key, written(value, TOP));
    else object.skip(key, TOP);
  }
}

function readFrame(object: ObjectBuilder, number: Written, { name = '', sound, ...parts }: Literal): void {
  const { line } = number;
  object.openFrame(number, written(name, line).text);
  if (sound) object.setSound(written(sound, line));
  for (const [key, value] of Object.entries(parts)) {
    if (!isBlockName(key)) {
      setNumber(object, key, value, line);
      continue;
    }
    for (const block of literalsIn(value)) {
      object.openBlock(key, line);
      setNumbers(object, block, line);
      object.closeBlock();
    }
  }
}

function numbered(value: unknown): [Written, Literal][] {
  const entries = isLiteral(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, item]) => (isLiteral(item) ? [[numberedKey(key), item]] : []));
}

/** F.LF's backgrounds, menus and computer players are `define` calls too, but have no `bmp`. */
export const isDefineForm = (source: string): boolean =>
  /\bdefine\s*\(/.test(source) && /\bbmp["']?\s*:\s*\{/.test(source);

export function parseDefineForm(source: string, warnings: Warnings): ParsedObject {
  const { bmp, weapon_strength_list: strengths, frame: frames } = parseLiteral(source);
  const object = new ObjectBuilder(warnings);
  if (isLiteral(bmp)) readHeader(object, bmp);
  for (const [entry, values] of numbered(strengths)) {
    object.openStrength(entry);
    // Here `entry` is only the label, such as "normal".
    const numbers = Object.entries(values).filter(([key]) => key !== 'entry');
    setNumbers(object, Object.fromEntries(numbers), entry.line);
  }
  for (const [number, frame] of numbered(frames)) readFrame(object, number, frame);
  return object.finish();
}
