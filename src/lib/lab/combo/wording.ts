import { least } from 'd3-array';
import type { Step } from '../notation';
import type { Performance } from '../perform';
import type { Window } from './windows';

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

export const describeWindow = ({ window, isExact }: Window): string =>
  `${isExact ? '' : 'at least '}${counted(window, 'tick')}`;

export const describeJoint = ({ joint, jumpCancel }: Step): string => (jumpCancel ? 'jump cancel' : joint);

/** One step with its marks, as `parseNotation` reads it. */
export function writeStep(step: Step): string {
  // Before any other move, a jump's digit would be read as part of its motion.
  const [airDigit, jcDigit] = /^j/i.test(step.action.notation) ? [step.jump, null] : [null, step.jump];
  const move = `${airDigit ?? ''}${step.action.notation}${step.hits ? `(${step.hits})` : ''}`;
  const marks = [
    step.jumpCancel && `jc${jcDigit ?? ''} `,
    step.walks && 'walk ',
    step.antiAir && 'AA ',
    step.counter && 'CH ',
    step.delayed && 'dl.',
  ];
  return marks.filter(Boolean).join('') + (step.whiff ? `(${move})` : move);
}

export const writeJoint = ({ joint }: Step): string => (joint === 'link' ? ', ' : ' > ');

/** `D > A` and `D > j.A` would be read as Little Fighter 2's `D>A` and `D>J`. */
const LIKE_ONE_MOVE = /(?<=(?:^|[ +])D) > (?=[AJ])/gi;

export const writeNotation = (steps: readonly Step[]): string =>
  steps
    .map((step, index) => (index === 0 ? '' : writeJoint(step)) + writeStep(step))
    .join('')
    .replace(LIKE_ONE_MOVE, ' xx ');

export const describeTotals = ({ hits, damage }: { hits: number; damage: number }): string =>
  `${counted(hits, 'hit')}, ${damage} damage`;

/** In a sentence or two: the totals and the tightest joint, or where and why the combo fails. */
export function describeResult(steps: readonly Step[], performance: Performance): string {
  const { hits, timings, failure } = performance;
  if (failure) return `Move ${failure.index + 1}, ${writeStep(steps[failure.index])}: ${failure.reason}.`;
  if (hits === 0) return 'Nothing in it hits.';
  const totals = `${describeTotals(performance)}.`;
  const tightest = least(timings.slice(1), ({ window }) => window);
  if (!tightest?.isExact) return totals;
  const { step, window } = tightest;
  return `${totals} The ${describeJoint(step)} into ${step.action.notation} has a ${window}-tick window.`;
}
