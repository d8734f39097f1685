import type { Player } from '../game/player';
import { PHASES, type Match, type Phase } from '../game/ruleset';

/** What one fighter did on one tick, in a byte, so that hours of them are cheap to keep. */
export type Cell = number;

const PHASE_BITS = 0x0f;
export const FROZEN = 0x10;
export const INVULNERABLE = 0x20;
/** A move began on this tick. */
export const STARTED = 0x40;
/** An attack landed on this fighter on this tick. */
export const STRUCK = 0x80;

export const phaseOf = (cell: Cell): Phase => PHASES[cell & PHASE_BITS];

export function readCell(match: Match, state: unknown, player: Player): Cell {
  let cell = PHASES.indexOf(match.phase(state, player));
  if (match.isFrozen(state, player)) cell |= FROZEN;
  if (match.isInvulnerable(state, player)) cell |= INVULNERABLE;
  if (match.started(state, player)) cell |= STARTED;
  for (const { attacker } of match.contacts(state)) if (attacker !== player) cell |= STRUCK;
  return cell;
}

export const isAttacking = (phase: Phase): boolean =>
  phase === 'startup' || phase === 'active' || phase === 'recovery';

export const isStunned = (phase: Phase): boolean =>
  phase !== 'free' && phase !== 'movement' && !isAttacking(phase);
