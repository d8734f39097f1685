import type { Action } from '../game/character';
import { NEUTRAL } from '../game/input';
import { LIMITS } from '../game/limits';
import type { Span } from '../lab/meter';
import type { Take } from '../lab/take';
import { Drill } from './drill';
import { atAir, type Staging } from './staging';

/** A move's own clock, in its ticks. */
export interface Timing {
  active: Span[];
  invulnerable: Span[];
  /** The last tick before the fighter can act; null if that never comes. */
  total: number | null;
  startsInAir: boolean;
  /** For a move on an opponent who is already held: whether they still are once it can be done again. */
  hold: 'kept' | 'ended' | null;
  take: Take;
}

/** The longest move, and as long again to land from it. */
const LONGEST_MOVE = 2 * LIMITS.moveTicks;

function extend(spans: Span[], tick: number): void {
  const last = spans.at(-1);
  if (last && last.to >= tick - 1) last.to = tick;
  else spans.push({ from: tick, to: tick });
}

function canRepeat({ match, state }: Drill, action: Action): boolean {
  const next = match.copy(state);
  match.step(next, action.inputs.at(-1)!, NEUTRAL);
  return match.started(next, 0) === action;
}

function watch(staging: Staging): Timing | null {
  const drill = Drill.begin(staging);
  const { action } = staging;
  const isFromHold = action.needs?.opponent !== undefined;
  // With nobody grabbed, the same keys may bring the same move out from standing.
  if (!drill || (isFromHold && !drill.leadInLanded)) return null;
  const { match, state } = drill;
  const startsInAir = action.leadIn > 0 && match.view(state, 'bare').fighters[0].y < 0;
  const active: Span[] = [];
  const invulnerable: Span[] = [];
  function timing(total: number | null, keepsHold = false): Timing {
    const hold = isFromHold ? (keepsHold ? 'kept' : 'ended') : null;
    return { active, invulnerable, total, startsInAir, hold, take: drill!.take };
  }
  for (let played = 0; played < LONGEST_MOVE; played++, drill.step()) {
    if (match.phase(state, 0) === 'active') extend(active, drill.moveTick);
    if (match.isInvulnerable(state, 0)) extend(invulnerable, drill.moveTick);
    if (match.canAct(state, 0)) return timing(drill.moveTick);
    if (isFromHold && canRepeat(drill, action)) return timing(drill.moveTick, true);
  }
  return timing(null);
}

/** Times a move as it whiffs, or point-blank if it only comes out there. Null if it never does. */
export const timeMove = (pointBlank: Staging): Timing | null => watch(atAir(pointBlank)) ?? watch(pointBlank);
