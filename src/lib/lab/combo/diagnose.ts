import type { Action } from '../../game/character';
import { NEUTRAL } from '../../game/input';
import type { Box, Scene } from '../../game/scene';
import { signed } from '../advantage';
import { takesEitherJoint } from './approaches';
import type { Played } from './attempt';
import { chargeOf, leadOf, startsWithJump, ticksCharged } from './inputs';
import type { Outlook, Rehearsal } from './rehearsal';
import { hasLanded, inputsOf, type Route } from './route';
import type { Miss } from './search';
import { counted } from './wording';

/** Why a step does not work. */
export interface Diagnosis {
  reason: string;
  kind: (typeof KINDS)[number];
  /** By how much, in pixels or ticks. */
  by: number;
}

/** Nearest to working first: a timing that comes soon enough says more than one that does not. */
const KINDS = ['form', 'range', 'height', 'untouchable', 'slow', 'entry'] as const;

export const nearerFirst = (a: Diagnosis, b: Diagnosis): number =>
  KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.by - b.by;

const because = (kind: Diagnosis['kind'], reason: string, by = 0): Diagnosis => ({ kind, reason, by });

const FAULTS = {
  touches: 'hits instead of whiffing',
  gapped: 'its own hits do not combo',
  'no-counter': 'cannot be a counter hit here',
  'no-anti-air': 'does not hit the opponent in the air',
} as const;

/** How near an attack box comes to a body at its height: below 0 where they overlap. */
interface Gap {
  px: number;
  isBehind: boolean;
}

function gapsIn({ fighters: [attacker, defender], objects }: Scene): Gap[] {
  const isLevel = (a: Box, b: Box): boolean => a.y < b.y + b.h && b.y < a.y + a.h;
  return [attacker, ...objects.filter(({ owner }) => owner === 0)].flatMap(({ boxes, facing }) =>
    boxes
      .filter(({ kind }) => kind === 'hit' || kind === 'throw')
      .flatMap((attack) =>
        defender.boxes
          .filter((body) => body.kind === 'hurt' && isLevel(attack, body))
          .map((body) => {
            const [toRight, toLeft] = [body.x - attack.x - attack.w, attack.x - body.x - body.w];
            return { px: Math.max(toRight, toLeft), isBehind: toRight > toLeft !== (facing === 1) };
          }),
      ),
  );
}

/** What the route's last move does as it plays out. */
interface Sighting {
  /** The tick of its first contact or, failing that, the first on which it could hit. */
  strikes: number | null;
  nearest: Gap | null;
  isThrow: boolean;
  /** What the opponent is at on that tick. */
  opponent: 'down' | 'spent' | 'open';
}

function watch(rehearsal: Rehearsal, route: Route): Sighting {
  const { match } = rehearsal;
  const state = match.copy(route.state);
  const { move } = route.moves.at(-1)!.action;
  const seen: Sighting = { strikes: null, nearest: null, isThrow: false, opponent: 'open' };
  for (let tick = route.tick; tick < route.tick + rehearsal.longestFlight; tick++) {
    if (match.contacts(state).some((contact) => contact.move === move)) return { ...seen, strikes: tick };
    if (match.phase(state, 0) === 'active' || (seen.strikes && match.hasProjectile(state, 0))) {
      const scene = match.view(state, 'boxes');
      if (!seen.strikes && match.phase(state, 1) === 'knockdown') {
        if (scene.fighters[1].y >= 0) seen.opponent = 'down';
        else if (match.mostDamage(state, 0) === null) seen.opponent = 'spent';
      }
      seen.strikes ??= tick;
      seen.isThrow ||= scene.fighters[0].boxes.some(({ kind }) => kind === 'throw');
      for (const gap of gapsIn(scene)) if (gap.px < (seen.nearest?.px ?? Infinity)) seen.nearest = gap;
    } else if (match.canAct(state, 0)) break;
    rehearsal.play(state, tick + 1, NEUTRAL);
  }
  return seen;
}

function chargeFault(action: Action, has: number): Diagnosis | null {
  const { ticks } = chargeOf(action);
  return has < ticks ? because('slow', `needs ${ticks} ticks of charge, has ${has}`, ticks - has) : null;
}

/** The charge that the next step would have if it began on a tick, with the charge held from the route's end. */
function chargeBy(rehearsal: Rehearsal, before: Route, tick: number): number {
  const index = before.moves.length;
  const waiting = tick - before.tick - rehearsal.cores[index].length;
  return ticksCharged(inputsOf(before), rehearsal.steps[index].action) + Math.max(waiting, 0);
}

function explainAbsence(rehearsal: Rehearsal, before: Route, instead: Action | null): Diagnosis {
  const { action, joint, jumpCancel } = rehearsal.steps[before.moves.length];
  const previous = before.moves.at(-1);
  const isCancel = previous && joint === 'cancel' && (jumpCancel || !takesEitherJoint(previous.step));
  const nearness = instead ? 0 : 1;
  if (isCancel && !previous.action.cancels.includes(action.move)) {
    const jumps = jumpCancel || startsWithJump(rehearsal.character, action);
    return because('entry', jumps ? 'not jump cancellable' : 'not cancellable');
  }
  if (isCancel && previous.step.whiff) return because('entry', 'not cancellable on a whiff');
  if (isCancel && chargeOf(action).ticks > 0) {
    const { contacts, free } = rehearsal.outlook(before);
    const last = lastCancel(rehearsal, before, action, contacts[0] ?? before.tick, free);
    const fault = last && chargeFault(action, chargeBy(rehearsal, before, last));
    if (fault) return fault;
  }
  const note = action.traits.notes ? ` (${action.traits.notes})` : '';
  const reason = instead ? `comes out as ${instead.notation} here` : 'does not come out here';
  return because('entry', reason + note, nearness);
}

/** The last tick on which the rules would let the action interrupt the route's last move. */
function lastCancel(
  rehearsal: Rehearsal,
  before: Route,
  action: Action,
  after: number,
  free: number,
): number | null {
  const { match } = rehearsal;
  const state = match.copy(before.state);
  let last = null;
  for (let tick = before.tick + 1; tick < free; tick++) {
    if (tick > after && match.startable(state, 0).includes(action)) last = tick;
    rehearsal.play(state, tick, rehearsal.rests[before.moves.length]);
  }
  return last;
}

function explainSlowness(
  rehearsal: Rehearsal,
  before: Route,
  route: Route,
  outlook: Outlook,
  strikes: number,
): Diagnosis {
  const { action, joint } = route.moves.at(-1)!.step;
  const { free, recovers, hitstop } = outlook;
  const clock = (tick: number): number => tick - [...hitstop].filter((frozen) => frozen < tick).length;
  const late = clock(strikes) - clock(recovers!) + 1;
  const waitedForCharge = chargeOf(action).ticks > 0 && route.tick > free && leadOf(action).length === 0;
  const inTime = route.tick - late;
  const uncharged =
    waitedForCharge && inTime >= free && chargeFault(action, chargeBy(rehearsal, before, inTime));
  if (uncharged) return uncharged;
  if (route.tick < free || (joint === 'cancel' && leadOf(action).length > 0)) {
    return because('slow', `${counted(late, 'tick')} too slow`, late);
  }
  const has = clock(recovers!) - clock(free);
  const needs = clock(strikes) - clock(waitedForCharge ? route.tick : free) + 1;
  return because('slow', `needs ${signed(needs)}, has ${signed(has)}`, late);
}

function explainMiss(rehearsal: Rehearsal, before: Route, { outcome, route, moves }: Played): Diagnosis {
  const move = moves.at(-1)!;
  if (move.hits > 0 && !hasLanded(move)) {
    return because('form', `only ${move.hits} of its hits can land`, -move.hits);
  }
  const spoiled = hasLanded(move) && outcome === 'misses' && moves.find((earlier) => !hasLanded(earlier));
  if (spoiled) return because('form', `makes ${spoiled.action.notation} miss`);

  const { strikes, nearest, isThrow, opponent } = watch(rehearsal, route);
  if (strikes === null) return because('entry', 'ends before it can hit', -1);
  if (opponent === 'down') return because('untouchable', 'the opponent is knocked down and cannot be hit', 1);
  if (opponent === 'spent') return because('untouchable', 'the opponent cannot be juggled any further');
  const outlook = rehearsal.outlook(before);
  if (strikes >= (outlook.recovers ?? Infinity))
    return explainSlowness(rehearsal, before, route, outlook, strikes);
  if (outcome === 'drops') {
    return because('untouchable', before.moves.length > 0 ? 'the opponent recovers first' : 'does not stun');
  }
  if (isThrow && outlook.recovers) return because('untouchable', 'cannot throw an opponent who is stunned');
  if (!nearest) return because('height', 'passes above or below the opponent');
  if (nearest.px < 0) return because('untouchable', 'the opponent cannot be hit by it here');
  const px = Math.max(1, Math.ceil(nearest.px));
  return because('range', nearest.isBehind ? `${px} px past the opponent` : `${px} px short`, nearest.px);
}

/** Explains one timing of a step that did not land as typed. */
export function diagnose(rehearsal: Rehearsal, { before, tried }: Miss): Diagnosis {
  if (tried.outcome === 'absent') return explainAbsence(rehearsal, before, tried.instead);
  const { outcome } = tried;
  const isMiss = outcome === 'misses' || outcome === 'drops' || outcome === 'lands';
  return isMiss ? explainMiss(rehearsal, before, tried) : because('form', FAULTS[outcome]);
}
