import { NEUTRAL } from '../game/input';
import { LIMITS } from '../game/limits';
import { opponentOf, PLAYERS, type Pair } from '../game/player';
import type { Contact, Match } from '../game/ruleset';
import { guarded } from './guard';
import { contactOn, isHitstop, stepAs } from './play';

/** The longest stun is a knockdown and a get-up, after the longest move. Past that, someone is knocked out. */
export const LONGEST_WAIT = 3 * LIMITS.moveTicks;

export interface Advantage {
  /** How many ticks sooner the attacker can act, hitstop left out. */
  ticks: number;
  /** For each player, how many ticks after the contact comes the first on which they can act. */
  freeAfter: Pair<number>;
}

/** Undefined if a defender who has blocked is then hit for want of `guarding`. */
function playOn(
  match: Match,
  afterContact: unknown,
  contact: Contact,
  guarding: boolean,
): Advantage | null | undefined {
  const state = match.copy(afterContact);
  match.forgetInputs(state);
  const defender = opponentOf(contact.attacker);
  const free: Pair<{ clock: number; after: number } | null> = [null, null];

  for (let after = 1, clock = 0, load = 0; after <= LONGEST_WAIT && load < LIMITS.lookAheadLoad; after++) {
    for (const player of PLAYERS) {
      if (match.canAct(state, player)) free[player] ??= { clock, after };
    }
    if (free[0] && free[1]) {
      const ticks = free[defender]!.clock - free[contact.attacker]!.clock;
      return { ticks, freeAfter: [free[0].after, free[1].after] };
    }

    const input = guarding ? guarded(match, state, defender, NEUTRAL, NEUTRAL) : NEUTRAL;
    stepAs(match, state, defender, input, NEUTRAL);
    if (!guarding && contact.result === 'block' && contactOn(match, state, defender)?.result === 'hit')
      return;
    load += match.load(state);
    if (!isHitstop(match, state)) clock++;
    for (const { attacker } of match.contacts(state)) free[opponentOf(attacker)] = null;
  }
  return null;
}

/**
 * What a contact leaves if neither player does anything more, measured by playing on from the state just after it.
 * Later hits of the same attack count, and are blocked if this one was. Null when a fighter never recovers.
 */
export function measureAdvantage(match: Match, afterContact: unknown, contact: Contact): Advantage | null {
  // Guarding copies the state on every tick, and few attacks have a hit left to guard.
  const unguarded = playOn(match, afterContact, contact, false);
  return unguarded === undefined ? (playOn(match, afterContact, contact, true) ?? null) : unguarded;
}

/** `+3`, `0`, `-2`, or a dash where there is no figure. */
export const signed = (ticks: number | null | undefined): string =>
  ticks === null || ticks === undefined ? '–' : `${ticks > 0 ? '+' : ''}${ticks}`;
