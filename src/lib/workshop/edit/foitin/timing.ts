import type { MoveFile } from '../../../foitin/files/schema';
import { LIMITS } from '../../../game/limits';
import type { Span } from '../../../lab/meter';
import { setJson } from '../json';
import { readMoveFile } from './folder';
import { moveRange, overlap, rangesIn } from './ranges';

/** A boundary on a move's timeline, named for the phase that it ends. */
export type Edge = 'startup' | 'active' | 'total';

/** Where an edge is, as the last tick before it, and how far it may go. */
export interface Handle {
  edge: Edge;
  tick: number;
  least: number;
  most: number;
}

const HITBOXES = ['hitboxes'];

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** A length that can be drawn, whatever the file says just now. */
export const totalOf = ({ total }: MoveFile): number => clamp(Math.floor(total) || 1, 1, LIMITS.moveTicks);

function spanOf(active: number[] | undefined): Span | null {
  const [from, to = from] = active ?? [];
  return from >= 1 && from <= to ? { from, to } : null;
}

/** The ticks of each hit. */
export function hitSpans({ hits = [], active }: MoveFile): Span[] {
  const spans = hits.length > 0 ? hits.map((hit) => hit.active) : [active];
  return spans.flatMap((span) => spanOf(span) ?? []);
}

/** From the first tick that hits or lets a projectile loose to the last. */
export function activeOf(file: MoveFile): Span | null {
  const release = file.projectile?.tick;
  const ticks = [...hitSpans(file).flatMap(({ from, to }) => [from, to]), ...(release ? [release] : [])];
  return ticks.length > 0 ? { from: Math.min(...ticks), to: Math.max(...ticks) } : null;
}

export function handlesOf(file: MoveFile): Handle[] {
  const total = totalOf(file);
  const active = activeOf(file);
  const last = hitSpans(file).at(-1);
  const handles: Handle[] = [];
  if (active) {
    const most = Math.max(0, total - (active.to - active.from + 1));
    handles.push({ edge: 'startup', tick: active.from - 1, least: 0, most });
  }
  if (last)
    handles.push({ edge: 'active', tick: last.to, least: last.from, most: Math.max(total, last.from) });
  const least = Math.min(active?.to ?? 1, LIMITS.moveTicks);
  return [...handles, { edge: 'total', tick: total, least, most: LIMITS.moveTicks }];
}

/** The hits keep their length, and their hitboxes go with them. Hurtboxes stay with the pictures. */
function slideHits(text: string, file: MoveFile, by: number): string {
  const active = activeOf(file)!;
  const slid = (ticks: number[]) => ticks.map((tick) => Math.max(1, tick + by));
  if (file.startup !== undefined) text = setJson(text, ['startup'], Math.max(0, file.startup + by));
  if (spanOf(file.active)) text = setJson(text, ['active'], slid(file.active!));
  if (file.projectile) text = setJson(text, ['projectile', 'tick'], file.projectile.tick + by);
  for (const [index, hit] of (file.hits ?? []).entries()) {
    text = setJson(text, ['hits', index, 'active'], slid(hit.active));
  }
  // The leading range goes first, so that none lands on one that has yet to move.
  const ranges = rangesIn(file, HITBOXES).sort((a, b) => (b.from - a.from) * by);
  for (const range of ranges.filter((each) => overlap(each, active))) {
    const [from, to] = slid([range.from, range.to]);
    text = moveRange(text, HITBOXES, range, { from, to });
  }
  return text;
}

/** The hitboxes of the last active tick last as long as the hit does. */
function endHitsOn(text: string, file: MoveFile, to: number): string {
  const last = hitSpans(file).at(-1)!;
  const whole = spanOf(file.active);
  if (whole) text = setJson(text, ['active'], [whole.from, to]);
  if (file.hits?.length) text = setJson(text, ['hits', file.hits.length - 1, 'active', 1], to);
  for (const range of rangesIn(file, HITBOXES).filter((each) => overlap(each, last))) {
    const end = range.to === last.to ? to : Math.min(range.to, to);
    text = moveRange(text, HITBOXES, range, { from: range.from, to: end });
  }
  return text;
}

/** Moves an edge to just after `tick`, or as near as it can go. */
export function moveEdge(text: string, edge: Edge, tick: number): string {
  const file = readMoveFile(text);
  const handle = handlesOf(file).find((each) => each.edge === edge);
  if (!handle) return text;
  const to = clamp(tick, handle.least, handle.most);
  if (to === handle.tick) return text;
  if (edge === 'total') return setJson(text, ['total'], to);
  return edge === 'startup' ? slideHits(text, file, to - handle.tick) : endHitsOn(text, file, to);
}

/** Sets the root motion of one tick. The ticks between the list's end and that one stand still. */
export function setRootMotion(text: string, tick: number, pixels: number): string {
  const steps = readMoveFile(text).root_motion ?? [];
  if (pixels === (steps[tick - 1] ?? 0)) return text;
  const padded = Array.from({ length: Math.max(tick, steps.length) }, (_, index) => steps[index] ?? 0);
  return setJson(text, ['root_motion'], padded.with(tick - 1, pixels));
}
