import { NEUTRAL } from '../../game/input';
import type { Match } from '../../game/ruleset';
import type { Box, Scene } from '../../game/scene';
import { measureAdvantage, signed } from '../advantage';
import type { Step } from '../notation';
import { contactOn, isHitstop } from '../play';
import { playInput, type Attempt, type Route } from './route';

/** Why a step does not work. Of several tries, the one with the least `miss` is the one worth telling. */
export interface Diagnosis {
  reason: string;
  miss: number;
}

/** Misses of different kinds, ranked: a few ticks is nearer to working than a few pixels. */
const OUT_OF_RANGE = 1e4;
const HOPELESS = 1e8;
const LONGEST_LOOK = 600;

const ticks = (count: number): string => `${count} tick${count === 1 ? '' : 's'}`;

/** The least distance still to cover between an attack box and a body at its height; Infinity if there is none. */
function shortfall({ fighters: [attacker, defender], objects }: Scene): number {
  const attacks = [attacker, ...objects.filter(({ owner }) => owner === 0)]
    .flatMap(({ boxes }) => boxes)
    .filter(({ kind }) => kind === 'hit' || kind === 'throw');
  const distance = (a: Box, b: Box): number =>
    a.y < b.y + b.h && b.y < a.y + a.h ? Math.max(a.x - b.x - b.w, b.x - a.x - a.w) : Infinity;
  const bodies = defender.boxes.filter(({ kind }) => kind === 'hurt');
  return Math.min(...attacks.flatMap((attack) => bodies.map((body) => distance(attack, body))));
}

/** Watches the route's last move play out. */
function watch(
  match: Match,
  route: Route,
): { startup: number; short: number; wasDown: boolean; stunLeft: number } {
  const state = match.copy(route.state);
  const begins = route.moves.at(-1)!.tick;
  const seen = { startup: 0, short: Infinity, wasDown: false, stunLeft: 0 };
  for (let tick = route.inputs.length, clock = 0; tick < begins + LONGEST_LOOK; tick++) {
    if (tick >= begins && !isHitstop(match, state)) {
      clock++;
      if (!seen.stunLeft && match.canAct(state, 1)) seen.stunLeft = clock;
      if (contactOn(match, state, 1)) return { ...seen, startup: clock };
      if (match.phase(state, 0) === 'active' || match.hasProjectile(state, 0)) {
        seen.startup ||= clock;
        seen.short = Math.min(seen.short, shortfall(match.view(state)));
        seen.wasDown ||= match.phase(state, 1) === 'knockdown';
      } else if (match.canAct(state, 0)) break;
    }
    playInput(match, state, NEUTRAL);
  }
  return seen;
}

/** The advantage that the route's last contact leaves, if its last move makes one. */
function advantageAfter(match: Match, route: Route): number | null {
  const state = match.copy(route.state);
  for (let waited = 0; waited < LONGEST_LOOK; waited++) {
    const contact = contactOn(match, state, 1);
    if (contact) return measureAdvantage(match, state, contact)?.ticks ?? null;
    if (match.canAct(state, 0)) break;
    playInput(match, state, NEUTRAL);
  }
  return null;
}

/** Explains the earliest timing of a step that came out without landing as typed, or that none did. */
export function diagnose(match: Match, before: Route, step: Step, tried: Attempt): Diagnosis {
  const previous = before.moves.at(-1)?.action;
  if (tried.outcome === 'absent') {
    const isAllowed = step.joint === 'link' || previous?.cancels.includes(step.action.move);
    return { reason: isAllowed ? 'cannot be entered here' : 'not cancellable', miss: HOPELESS + 2 };
  }
  if (step.whiff) return { reason: 'hits instead of whiffing', miss: HOPELESS };
  if (tried.outcome === 'misses' && tried.contacts.length > 0) {
    return { reason: `only ${tried.contacts.length} of its hits can land`, miss: HOPELESS };
  }

  const { startup, short, wasDown, stunLeft } = watch(match, tried.route);
  const advantage = step.joint === 'link' && previous ? advantageAfter(match, before) : null;
  if (advantage !== null && startup > advantage) {
    return { reason: `needs ${signed(startup)}, has ${signed(advantage)}`, miss: startup - advantage };
  }
  if (before.hits > 0 && stunLeft > 0 && startup > stunLeft) {
    return { reason: `${ticks(startup - stunLeft)} too slow`, miss: startup - stunLeft };
  }
  if (tried.outcome === 'drops') return { reason: 'the opponent recovers first', miss: HOPELESS };
  if (short >= 0 && short < Infinity) {
    return { reason: `${Math.max(1, Math.ceil(short))} px short`, miss: OUT_OF_RANGE + short };
  }
  if (wasDown) return { reason: 'the opponent is knocked down and cannot be hit', miss: HOPELESS };
  if (short < 0) return { reason: 'the opponent cannot be hit by it here', miss: HOPELESS };
  return { reason: 'passes above or below the opponent', miss: HOPELESS + 1 };
}
