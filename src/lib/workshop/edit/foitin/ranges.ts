import { TICK_RANGE } from '../../../foitin/files/ticks';
import type { Span } from '../../../lab/meter';
import { isRecord, readJson, renameJsonKey, setJson, valueAt, type JsonPath } from '../json';

/** One line of a field that is keyed by ticks, such as `"6-8": [...]`. */
export interface Range<Item = unknown> extends Span {
  key: string;
  items: Item[];
}

export const keyOf = ({ from, to }: Span): string => (from === to ? `${from}` : `${from}-${to}`);

export const covers = ({ from, to }: Span, tick: number): boolean => from <= tick && tick <= to;

export const overlap = (a: Span, b: Span): boolean => a.from <= b.to && b.from <= a.to;

/**
 * The longest first, so that the boxes of a tick keep their order when a range is added or cut. A line that the
 * reader would refuse is left out.
 */
export function rangesIn<Item>(file: unknown, field: JsonPath): Range<Item>[] {
  const lists = valueAt(file, field);
  const ranges = Object.entries(isRecord(lists) ? lists : {}).flatMap(([key, items]) => {
    const [, first, last = first] = TICK_RANGE.exec(key) ?? [];
    const [from, to] = [Number(first), Number(last)];
    return from <= to && Array.isArray(items) ? [{ key, from, to, items }] : [];
  });
  return ranges.sort((a, b) => b.to - b.from - (a.to - a.from));
}

const rangeOn = (text: string, field: JsonPath, span: Span): Range | undefined =>
  rangesIn(readJson(text), field).find(({ from, to }) => from === span.from && to === span.to);

/** Adds to the line that has these very ticks, or else makes one. */
export function addToRange(
  text: string,
  field: JsonPath,
  span: Span,
  items: unknown[],
  where: 'first' | 'last' = 'last',
): string {
  const range = rangeOn(text, field, span);
  const present = range?.items ?? [];
  return setJson(
    text,
    [...field, range?.key ?? keyOf(span)],
    where === 'first' ? [...items, ...present] : [...present, ...items],
  );
}

/** Gives a line other ticks, where it stands. An empty span removes it. */
export function moveRange(text: string, field: JsonPath, { key }: Range, span: Span): string {
  const path = [...field, key];
  if (span.from > span.to) return setJson(text, path, undefined);
  const rival = rangeOn(text, field, span);
  if (rival?.key === key) return text;
  if (!rival) return renameJsonKey(text, path, keyOf(span));
  const items = valueAt(readJson(text), path) as unknown[];
  return addToRange(setJson(text, path, undefined), field, span, items, 'first');
}

/** Cuts lines in two wherever they cross an end of the span. No tick gains or loses anything. */
export function splitRanges(text: string, field: JsonPath, span: Span): string {
  for (const cut of [span.from, span.to + 1]) {
    const crossing = rangesIn(readJson(text), field).filter(({ from, to }) => from < cut && cut <= to);
    for (const range of crossing.reverse()) {
      text = moveRange(text, field, range, { from: range.from, to: cut - 1 });
      text = addToRange(text, field, { from: cut, to: range.to }, range.items, 'first');
    }
  }
  return text;
}

/** The parts of the span that no line covers. */
export function gapsIn(ranges: readonly Span[], span: Span): Span[] {
  const gaps: Span[] = [];
  let from = span.from;
  for (const range of ranges.filter((each) => overlap(each, span)).sort((a, b) => a.from - b.from)) {
    if (range.from > from) gaps.push({ from, to: range.from - 1 });
    from = Math.max(from, range.to + 1);
  }
  return from <= span.to ? [...gaps, { from, to: span.to }] : gaps;
}
