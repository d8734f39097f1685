import type { Action, Character } from '../game/character';
import { Drill, unlessOverloaded } from './drill';
import { playOut, type Outcome } from './outcome';
import { remembered } from './remembered';
import { findBlock, findHit, land, type Landing } from './spacing';
import { plainStaging, type Staging } from './staging';
import { timeMove, type Timing } from './timing';

/** What playing a move showed. Each part is null if it could not be made to happen. */
export interface Measured {
  timing: Timing | null;
  landing: Landing | null;
  hit: Outcome | null;
  /** Against an opponent who tries to guard, with or without success. */
  guard: Landing | null;
  guarded: Outcome | null;
  /** Whether it fills the stage with too much to play. */
  isOverloaded?: true;
}

const NO_LANDING = { landing: null, hit: null, guard: null, guarded: null };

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

/** There is nothing to aim and no guard. While the hold goes on, nobody is free, so there is no advantage either. */
function measureFromHold(staging: Staging, timing: Timing): Measured {
  const landing = { staging, tick: timing.active[0].from, afterLeadIn: true, drill: Drill.begin(staging)! };
  const hit = playOut(landing);
  const hasMissed = hit.contacts.length === 0 && !hit.knockdown;
  if (hasMissed) return { timing, ...NO_LANDING };
  const shown = timing.hold === 'kept' ? { ...hit, knockdown: false, advantage: null } : hit;
  return { timing, landing, hit: shown, guard: null, guarded: null };
}

function measureAnew(character: Character, action: Action, against: Character): Measured {
  const pointBlank = plainStaging([character, against], action);
  const timing = timeMove(pointBlank);
  const patience = timing?.total ? pointBlank.patience : ENDLESS_SECONDS * character.ruleset.tickRate;
  if (timing?.hold && timing.active.length > 0) return measureFromHold({ ...pointBlank, patience }, timing);
  const found =
    timing?.active[0] && findHit({ ...pointBlank, patience }, timing.active[0].from, timing.startsInAir);
  if (!found) return { timing, ...NO_LANDING };
  const { landing, hit } = playSafely(found);
  const guard = findBlock(landing);
  // The result is kept, and would keep every room that the search tried.
  pointBlank.rooms.clear();
  return { timing, landing, hit, guard, guarded: guard && playOut(guard) };
}

/** Keeps an answer for each of a character's actions against each opponent. */
export function forEachMove<Answer>(
  find: (character: Character, action: Action, against: Character) => Answer,
): (character: Character, action: Action, against?: Character) => Answer {
  const known = remembered((character: Character) =>
    remembered((against: Character) => remembered((action: Action) => find(character, action, against))),
  );
  return (character, action, against = character) => known(character)(against)(action);
}

export const measure = forEachMove(
  (...move): Measured =>
    unlessOverloaded(() => measureAnew(...move)) ?? { timing: null, ...NO_LANDING, isOverloaded: true },
);
