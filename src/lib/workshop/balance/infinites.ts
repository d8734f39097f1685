import type { Proof } from '../../analysis/questions';
import { ComboSearch, meterField, originAt, type Combo, type Findings } from '../../analysis/search';
import type { Constraints, Position } from '../../analysis/search';
import type { Character } from '../../game/character';
import type { Work } from '../../lab/combo/work';

export interface Infinite {
  /** The part that repeats. */
  loop: string;
  /** A way into it, and a few laps. */
  notation: string;
  /** Whether it was found only with the opponent cornered. */
  corner: boolean;
  proof: Proof;
}

export interface Infinites {
  found: Infinite[];
  /** Whether the searches ran to their end. */
  complete: boolean;
}

const PIECES_PER_LOOK = 64;

/** Searches a mirror match with a full gauge, until `isEnough` or the effort is spent. */
export function* searching(
  character: Character,
  position: Position,
  constraints: Partial<Constraints>,
  effort: number,
  isEnough?: (findings: Findings) => boolean,
): Work<Findings> {
  const full = { meter: meterField(character)?.max, ...position };
  const origin = originAt([character, character], full, constraints.starter);
  const search = new ComboSearch(origin, { count: 1, ...constraints });
  for (let spent = 1; spent <= effort && search.advance(); spent++) {
    if (spent % PIECES_PER_LOOK === 0 && isEnough?.(search.findings())) break;
    yield;
  }
  return search.findings();
}

/** The same for a loop's moves, wherever in the loop it is taken to begin and however they are joined. */
export const loopKey = (loop: string): string =>
  [...new Set(loop.split(/,| > /).map((step) => step.trim().replace(/^(walk |jc |dl\.)+/, '')))]
    .sort()
    .join();

function describe({ loop, notation, take }: Combo, corner: boolean): Infinite {
  const { starts, settings, objects, seed } = take.setup;
  const proof = { setup: { starts, settings, objects, seed }, tracks: take.tracks, tick: 0 };
  return { loop: loop!, notation, corner, proof };
}

/** Patch notes and balance checks ask about the same versions again and again. */
const known = new WeakMap<Character, { effort: number; infinites: Infinites }>();

/** From point-blank range: at mid-stage, then those that need a corner. */
export function* findInfinites(character: Character, effort: number): Work<Infinites> {
  const earlier = known.get(character);
  if (earlier?.effort === effort) return earlier.infinites;
  const found = new Map<string, Infinite>();
  let complete = true;
  for (const corner of [false, true]) {
    const findings = yield* searching(character, { corner }, {}, effort);
    complete &&= findings.complete;
    for (const combo of findings.combos) {
      const key = combo.loop && loopKey(combo.loop);
      if (key && !found.has(key)) found.set(key, describe(combo, corner));
    }
  }
  const infinites = { found: [...found.values()], complete };
  known.set(character, { effort, infinites });
  return infinites;
}
