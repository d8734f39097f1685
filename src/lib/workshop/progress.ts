import type { Inquiry } from '../analysis/questions/inquiry';
import type { Character } from '../game/character';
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

/** Does some work once for each character. A draft's original is compared with one edit after another. */
export function onceEach<Result>(
  work: (character: Character) => Work<Result>,
): (character: Character) => Work<Result> {
  const known = new WeakMap<Character, Result>();
  return function* (character) {
    if (!known.has(character)) known.set(character, yield* work(character));
    return known.get(character)!;
  };
}
