import type { Action, Character } from '../game/character';
import { plainStaging } from './drill';
import { playOut, type Outcome } from './outcome';
import { findBlock, findHit, land, type Landing } from './spacing';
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

/** How long to follow a move that loops until another press. */
export const ENDLESS_SECONDS = 5;

/** How much further back to stand, in pixels, from a move that hurts its own user up close. */
const STEPS_BACK = [10, 20, 30, 45, 60, 90];

/** What a move costs its user at one distance is not the move's advantage, so it is measured from a safe one. */
function playSafely(first: Landing): { landing: Landing; hit: Outcome } {
  const asFound = { landing: first, hit: playOut(first) };
  for (const step of asFound.hit.backfired ? STEPS_BACK : []) {
    const landing = land({ ...first.staging, distance: first.staging.distance + step });
    const hit = landing && playOut(landing);
    if (hit && !hit.backfired) return { landing, hit };
  }
  return asFound;
}

export function measure(character: Character, action: Action, against: Character): Measured {
  const pointBlank = plainStaging([character, against], action);
  const timing = timeMove(pointBlank);
  const patience = timing?.total ? pointBlank.patience : ENDLESS_SECONDS * character.ruleset.tickRate;
  const found =
    timing?.active[0] && findHit({ ...pointBlank, patience }, timing.active[0].from, timing.startsInAir);
  if (!found) return { timing, landing: null, hit: null, guarded: null };
  const { landing, hit } = playSafely(found);
  const guard = findBlock(landing);
  return { timing, landing, hit, guarded: guard && playOut(guard) };
}
