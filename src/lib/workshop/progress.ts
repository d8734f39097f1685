import type { Inquiry } from '../analysis/questions/inquiry';
import type { Work } from '../lab/combo/work';

/** Another question's whole answer, as a part of a longer job. */
export function* answering<Found>(question: Inquiry<Found>): Work<Found> {
  while (question.advance()) yield;
  return question.result();
}

/** Does the parts of a job in turn, and keeps count. */
export function* inTurn(found: { progress: number }, parts: (() => Work<unknown>)[]): Work<void> {
  for (const [index, part] of parts.entries()) {
    yield* part();
    found.progress = (index + 1) / parts.length;
  }
}
