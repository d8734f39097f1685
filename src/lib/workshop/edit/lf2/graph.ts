import { HIT_TAGS } from '../../../lf2/files/data';
import { Next } from '../../../lf2/model/names';
import type { ParsedFrame } from './object';

/** One way out of a frame. */
export interface Exit {
  from: number;
  field: 'next' | (typeof HIT_TAGS)[number];
  /** A frame's number, or what happens in place of one. */
  to: number | 'end' | 'remove' | 'hide' | 'absent';
}

/** A frame under the exit that first reaches it. */
export interface Branch {
  at: Exit['to'];
  by: Exit | null;
  /** A `next` that leads to a frame which the tree has elsewhere. */
  isRepeat?: boolean;
  children: Branch[];
}

export type Exits = ReadonlyMap<number, readonly Exit[]>;

/** Beyond this many frames, a graph stops growing. */
const MOST_BRANCHES = 400;

const isHiding = (number: number): boolean => number >= Next.firstHide && number <= Next.lastHide;

/** Whether a `next` with this number leads to a frame, and is no code. */
export const isNameable = (number: number): boolean =>
  number !== Next.stay && number !== Next.idle && number !== Next.remove && !isHiding(number);

function targetOf(field: Exit['field'], written: number, numbers: Set<number>): Exit['to'] {
  // A minus sign turns the fighter round on the way.
  const number = Math.abs(written);
  if (number === Next.idle) return 'end';
  if (field === 'next' && number === Next.remove) return 'remove';
  if (field === 'next' && isHiding(number)) return 'hide';
  return numbers.has(number) ? number : 'absent';
}

/** On anything but a fighter, only `hit_d` among the tags names a frame. */
export const exitFields = (isFighter: boolean): Exit['field'][] => [
  'next',
  ...(isFighter ? HIT_TAGS : (['hit_d'] as const)),
];

export function exitsOf(frames: readonly ParsedFrame[], isFighter: boolean): Exits {
  const numbers = new Set(frames.map(({ number }) => number));
  const fields = exitFields(isFighter);
  const exits = (frame: ParsedFrame) =>
    fields
      .filter((field) => frame[field] !== 0)
      .map((field) => ({ from: frame.number, field, to: targetOf(field, frame[field], numbers) }));
  return new Map(frames.map((frame) => [frame.number, exits(frame)]));
}

/** The frames that play one after another when nothing is pressed. */
export function chainFrom(exits: Exits, start: number): number[] {
  const chain = new Set([start]);
  for (const frame of chain) {
    const next = exits.get(frame)?.find(({ field }) => field === 'next')?.to;
    if (typeof next === 'number') chain.add(next);
  }
  return [...chain];
}

/** All that `root` leads to, as a tree in which each chain of `next` is unbroken, and the tags that cross it. */
export function graphFrom(exits: Exits, root: number): { tree: Branch; crossings: Exit[] } {
  const tree: Branch = { at: root, by: null, children: [] };
  const placed = new Map([[root, tree]]);
  const crossings: Exit[] = [];
  const waiting = [...(exits.get(root) ?? [])];
  while (waiting.length > 0 && placed.size < MOST_BRANCHES) {
    const chained = waiting.findIndex(({ field }) => field === 'next');
    const [exit] = waiting.splice(Math.max(chained, 0), 1);
    const { from, to } = exit;
    if (typeof to === 'number' && placed.has(to)) {
      if (exit.field === 'next')
        placed.get(from)!.children.push({ at: to, by: exit, isRepeat: true, children: [] });
      else crossings.push(exit);
      continue;
    }
    const branch = { at: to, by: exit, children: [] };
    placed.get(from)!.children.push(branch);
    if (typeof to !== 'number') continue;
    placed.set(to, branch);
    waiting.push(...exits.get(to)!);
  }
  return { tree, crossings };
}

/** Frames that follow one another in number under one name, as an author thinks of a move. */
export interface Sequence {
  name: string;
  frames: number[];
}

export function sequencesOf(frames: readonly ParsedFrame[]): Sequence[] {
  const sequences: Sequence[] = [];
  for (const { name, number } of frames) {
    if (sequences.at(-1)?.name === name) sequences.at(-1)!.frames.push(number);
    else sequences.push({ name, frames: [number] });
  }
  return sequences;
}

/** An action's move is named for the frame that it starts on: `punch 60`. */
export const firstFrameOf = (move: string): number => Number(/\d+$/.exec(move)?.[0]);
