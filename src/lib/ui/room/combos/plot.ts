import type { Press, Verdict } from '$lib/lab/trial/record';
import { group, max, min } from 'd3-array';

/** A press further than this from its window is drawn at the edge, so that it does not squash the rest. */
const FURTHEST = 12;
const MARGIN = 2;

/** One step's presses, oldest first. */
export interface Lane {
  step: number;
  presses: Press[];
}

export const isInside = ({ at, from, to }: Press): boolean => at >= from && at <= to;

export function lanesOf(verdicts: readonly Verdict[]): Lane[] {
  const byStep = group(
    verdicts.flatMap(({ presses }) => presses),
    ({ step }) => step,
  );
  return [...byStep].map(([step, presses]) => ({ step, presses })).sort((a, b) => a.step - b.step);
}

/** The ticks that a lane shows. */
export const extentOf = ({ presses }: Lane): [number, number] => [
  min(presses, ({ at, from }) => Math.max(Math.min(at, from), from - FURTHEST))! - MARGIN,
  max(presses, ({ at, to }) => Math.min(Math.max(at, to), to + FURTHEST))! + MARGIN,
];

export function describeLane({ presses }: Lane): string {
  const early = presses.filter(({ at, from }) => at < from).length;
  const late = presses.filter(({ at, to }) => at > to).length;
  return `${early} early, ${presses.length - early - late} in time, ${late} late`;
}
