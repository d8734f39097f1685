import type { Action, Character } from '../../game/character';
import type { Sliced } from '../pace';
import { remembered } from '../remembered';

/** An action in an answer, which is plain data. `index` is its place in the character's `actions`. */
export interface Named {
  index: number;
  notation: string;
  move: string;
}

const namesOf = remembered(
  ({ actions }: Character) =>
    new Map(
      actions.map((action, index) => [action, { index, notation: action.notation, move: action.move }]),
    ),
);

export const named = (character: Character, action: Action): Named => namesOf(character).get(action)!;

/** What has been found so far. A row is never changed, only replaced, so that what is new can be told by identity. */
export interface Answer<Row> {
  rows: Row[];
  /** From 0 to 1. */
  progress: number;
}

/** A question being answered, a piece at a time. */
export interface Inquiry<Found> extends Sliced {
  result(): Found;
}

/** `work` fills in `found`, and yields wherever it can pause. */
export function inquiry<Found extends { progress: number }>(
  found: Found,
  work: Iterator<void>,
): Inquiry<Found> {
  return {
    advance() {
      const { done } = work.next();
      if (done) found.progress = 1;
      return !done;
    },
    result: () => found,
  };
}

/** An inquiry with a row for each of some things. */
export function rowByRow<Thing, Row>(
  things: readonly Thing[],
  rowFor: (thing: Thing) => Generator<void, Row>,
): Inquiry<Answer<Row>> {
  const answer: Answer<Row> = { rows: [], progress: 0 };
  function* work(): Generator<void> {
    for (const thing of things) {
      answer.rows.push(yield* rowFor(thing));
      answer.progress = answer.rows.length / things.length;
      yield;
    }
  }
  return inquiry(answer, work());
}

/** The whole answer, however long it takes. */
export function answerTo<Found>(question: Inquiry<Found>): Found {
  while (question.advance());
  return question.result();
}
