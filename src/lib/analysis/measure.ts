import type { Action, Character } from '../game/character';
import { plainStaging } from './drill';
import { playOut, type Outcome } from './outcome';
import { findBlock, findHit, type Landing } from './spacing';
import { timeMove, type Timing } from './timing';

/** What playing a move showed. Each part is null if it could not be made to happen. */
export interface Measured {
  timing: Timing | null;
  landing: Landing | null;
  hit: Outcome | null;
  /** Against an opponent who tries to guard, with or without success. */
  guarded: Outcome | null;
}

export const isBlocked = (outcome: Outcome | null): boolean => outcome?.contacts[0]?.result === 'block';

export function measure(character: Character, action: Action, against: Character): Measured {
  const pointBlank = plainStaging([character, against], action);
  const timing = timeMove(pointBlank);
  const landing = timing?.active[0] ? findHit(pointBlank, timing.active[0].from, timing.startsInAir) : null;
  const guard = landing && findBlock(landing);
  return { timing, landing, hit: landing && playOut(landing), guarded: guard && playOut(guard) };
}
