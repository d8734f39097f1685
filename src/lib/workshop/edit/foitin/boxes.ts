import type { MoveFile } from '../../../foitin/files/schema';
import type { RectData } from '../../../foitin/gameplay';
import type { Rect } from '../../../game/scene';
import type { Span } from '../../../lab/meter';
import { readJson, setJson, valueAt, type JsonPath } from '../json';
import { readMoveFile } from './folder';
import { addToRange, covers, gapsIn, overlap, rangesIn, splitRanges, type Range } from './ranges';
import { activeOf, hitSpans } from './timing';

export type BoxKind = 'hit' | 'hurt';

/** A box, and where it is written. */
export interface TickBox {
  kind: BoxKind;
  rect: Rect;
  /** Null for a default hurtbox. */
  range: Range<RectData> | null;
  index: number;
}

/** What an edit applies to. */
export interface Reach {
  tick: number;
  /** Null follows the file: a box changes on all the ticks that it is written for. */
  ticks: Span | null;
  /** The hurtboxes of a move that has no default of its own. */
  body: RectData[];
}

const FIELDS: Record<BoxKind, JsonPath> = { hit: ['hitboxes'], hurt: ['hurtboxes', 'frames'] };
const DEFAULT: JsonPath = ['hurtboxes', 'default'];

/** Distances are kept to a thousandth of a pixel. */
const rounded = (pixels: number): number => Math.round(pixels * 1000) / 1000;

const dataOf = ({ x, y, w, h }: Rect): RectData => [rounded(x), rounded(y), rounded(w), rounded(h)];

export const boxRanges = (file: unknown, kind: BoxKind): Range<RectData>[] => rangesIn(file, FIELDS[kind]);

/** What `idle` lends to the other moves. */
export const bodyOf = ({ hurtboxes }: MoveFile): RectData[] =>
  hurtboxes?.default ?? Object.values(hurtboxes?.frames ?? {})[0] ?? [];

export function boxesAt(file: MoveFile, { tick, body }: Omit<Reach, 'ticks'>): TickBox[] {
  const listed = (kind: BoxKind, range: TickBox['range'], items: RectData[]) =>
    items.map(([x, y, w, h], index) => ({ kind, rect: { x, y, w, h }, range, index }));
  return (['hit', 'hurt'] as const).flatMap((kind) => {
    const ranges = boxRanges(file, kind).filter((range) => covers(range, tick));
    if (kind === 'hurt' && ranges.length === 0) return listed(kind, null, file.hurtboxes?.default ?? body);
    return ranges.flatMap((range) => listed(kind, range, range.items));
  });
}

const withOwnDefault = (text: string, body: RectData[]): string =>
  valueAt(readJson(text), DEFAULT) ? text : setJson(text, DEFAULT, body);

/** Writes out the default hurtboxes for those of the ticks that use them, since a listed tick has no default. */
function listDefaults(text: string, ticks: Span, body: RectData[]): string {
  const file = readMoveFile(text);
  return gapsIn(boxRanges(file, 'hurt'), ticks).reduce(
    (next, gap) => addToRange(next, FIELDS.hurt, gap, file.hurtboxes?.default ?? body),
    text,
  );
}

/** The same box on other ticks: an equal one or, on ticks that have none, the one with its place in the list. */
function counterparts(ranges: Range<RectData>[], box: TickBox): { key: string; index: number }[] {
  const isEqual = (item: RectData) => String(item) === String(Object.values(box.rect));
  const placeIn = ({ items }: Range<RectData>) =>
    items[box.index] && isEqual(items[box.index]) ? box.index : items.findIndex(isEqual);
  const withEqual = ranges.filter((range) => placeIn(range) >= 0);
  const others = ranges.filter(
    (range) => range.items[box.index] && !withEqual.some((it) => overlap(it, range)),
  );
  return [
    ...withEqual.map((range) => ({ key: range.key, index: placeIn(range) })),
    ...others.map(({ key }) => ({ key, index: box.index })),
  ];
}

/** Makes the box its own on the ticks that the edit reaches, and gives the path of each copy. */
function isolate(text: string, box: TickBox, { ticks, body }: Reach): { text: string; paths: JsonPath[] } {
  const field = FIELDS[box.kind];
  if (!ticks) {
    if (box.range) return { text, paths: [[...field, box.range.key, box.index]] };
    return { text: withOwnDefault(text, body), paths: [[...DEFAULT, box.index]] };
  }
  const split = splitRanges(box.kind === 'hurt' ? listDefaults(text, ticks, body) : text, field, ticks);
  const inside = boxRanges(readJson(split), box.kind).filter((range) => overlap(range, ticks));
  return { text: split, paths: counterparts(inside, box).map(({ key, index }) => [...field, key, index]) };
}

/** Its counterparts on other ticks move and grow by as much. */
export function reshapeBox(text: string, box: TickBox, rect: Rect, reach: Reach): string {
  const was = box.rect;
  if (String(dataOf(rect)) === String(dataOf(was))) return text;
  const isolated = isolate(text, box, reach);
  return isolated.paths.reduce((next, path) => {
    const [x, y, w, h] = valueAt(readJson(next), path) as RectData;
    const size = { w: Math.max(0, w + rect.w - was.w), h: Math.max(0, h + rect.h - was.h) };
    return setJson(next, path, dataOf({ x: x + rect.x - was.x, y: y + rect.y - was.y, ...size }));
  }, isolated.text);
}

/** An empty list of hurtboxes stays: it means that nothing can hit, where no list means the default. */
export function removeBox(text: string, box: TickBox, reach: Reach): string {
  const isolated = isolate(text, box, reach);
  return isolated.paths.reduce((next, path) => {
    const list = path.slice(0, -1);
    const isLastHitbox = box.kind === 'hit' && (valueAt(readJson(next), list) as RectData[]).length === 1;
    return setJson(next, isLastHitbox ? list : path, undefined);
  }, isolated.text);
}

/** A move's first hitbox makes its ticks the active ones. */
function addHitbox(text: string, item: RectData, { tick, ticks }: Reach): string {
  const file = readMoveFile(text);
  const written = [...boxRanges(file, 'hit'), ...hitSpans(file)].find((span) => covers(span, tick));
  const span = ticks ?? written ?? { from: tick, to: tick };
  if (!activeOf(file)) {
    text = setJson(text, ['active'], [span.from, span.to]);
    if (file.startup !== undefined) text = setJson(text, ['startup'], span.from - 1);
  }
  return addToRange(text, FIELDS.hit, span, [item]);
}

export function addBox(text: string, kind: BoxKind, rect: Rect, reach: Reach): string {
  const item = dataOf(rect);
  if (kind === 'hit') return addHitbox(text, item, reach);
  const { tick, ticks, body } = reach;
  const file = readMoveFile(text);
  const span = ticks ?? boxRanges(file, kind).find((range) => covers(range, tick));
  if (span) return addToRange(listDefaults(text, span, body), FIELDS.hurt, span, [item]);
  return setJson(text, DEFAULT, [...(file.hurtboxes?.default ?? body), item]);
}

/** Gives the ticks the move's default hurtboxes again. */
export function useDefaultHurtboxes(text: string, { tick, ticks }: Reach): string {
  const split = ticks ? splitRanges(text, FIELDS.hurt, ticks) : text;
  return boxRanges(readJson(split), 'hurt')
    .filter((range) => overlap(range, ticks ?? { from: tick, to: tick }))
    .reduce((next, { key }) => setJson(next, [...FIELDS.hurt, key], undefined), split);
}
