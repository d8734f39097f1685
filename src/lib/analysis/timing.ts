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
  take: Take;
}

/** The longest move, and as long again to land from it. */
const LONGEST_MOVE = 2 * LIMITS.moveTicks;

function extend(spans: Span[], tick: number): void {
  const last = spans.at(-1);
  if (last && last.to >= tick - 1) last.to = tick;
  else spans.push({ from: tick, to: tick });
}

function watch(staging: Staging): Timing | null {
  const drill = Drill.begin(staging);
  if (!drill) return null;
  const { match, state } = drill;
  const startsInAir = staging.action.leadIn > 0 && match.view(state).fighters[0].y < 0;
  const active: Span[] = [];
  const invulnerable: Span[] = [];
  for (let played = 0; played < LONGEST_MOVE; played++, drill.step()) {
    if (match.phase(state, 0) === 'active') extend(active, drill.moveTick);
    if (match.isInvulnerable(state, 0)) extend(invulnerable, drill.moveTick);
    if (match.canAct(state, 0))
      return { active, invulnerable, total: drill.moveTick, startsInAir, take: drill.take };
  }
  return { active, invulnerable, total: null, startsInAir, take: drill.take };
}

/** Times a move as it whiffs, or point-blank if it only comes out there. Null if it never does. */
export const timeMove = (pointBlank: Staging): Timing | null => watch(atAir(pointBlank)) ?? watch(pointBlank);
