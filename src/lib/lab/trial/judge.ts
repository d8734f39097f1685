import { diagnose } from '../combo/diagnose';
import { chargeOf, coreOf, startsWithJump } from '../combo/inputs';
import { setOut } from '../combo/read-back';
import { Rehearsal } from '../combo/rehearsal';
import type { Window } from '../combo/windows';
import { counted } from '../combo/wording';
import type { Work } from '../combo/work';
import type { Timeline } from '../timeline';
import { chanceAfter, routeOf, type Run } from './chance';
import type { Drill } from './drill';
import { heldBy, pressesOf, slipIn, triggerOf } from './entering';
import { overreach, progressOf, wasGuarded } from './progress';
import type { Press, Verdict } from './record';

const missBy = (tick: number, { presses: { from, to } }: Window): number =>
  Math.min(tick - from, 0) + Math.max(tick - to, 0);

const lateOrEarly = (ticks: number): string =>
  `${counted(Math.abs(ticks), 'tick')} ${ticks > 0 ? 'late' : 'early'}`;

/** One step of an attempt, set against the simulation. */
interface Review {
  /** The tick of the player's press for it. */
  press: number | null;
  /** Its window; the reason, if it had none; or null for an opener, which has no timing. */
  chance: Window | string | null;
}

/** The tick on which a step's key went down to start it, if it came out. */
function pressBehind({ progress, held }: Run, index: number): number | null {
  const move = progress.moves[index];
  if (!move) return null;
  return pressesOf(held, triggerOf(move.action)).findLast((tick) => tick <= move.tick) ?? move.tick;
}

function* chanceOf({ steps, setup }: Drill, run: Run, index: number): Work<Review['chance']> {
  const { timeline, progress } = run;
  const opener = progress.moves.at(0);
  const isJumpIn = opener && startsWithJump(setup.characters[0], opener.action);
  if (index === 0 && !isJumpIn) return null;
  const route = index > 0 ? routeOf(run, index) : routeOf(run, 0, setOut(timeline, 0, opener!.tick));
  return yield* chanceAfter(run, route, steps);
}

function* review(drill: Drill, run: Run, index: number): Work<Review> {
  const chance = yield* chanceOf(drill, run, index);
  const { progress, held } = run;
  const since = index > 0 ? pressBehind(run, index - 1)! : 0;
  const tries = pressesOf(held, triggerOf(drill.steps[index].action)).filter((tick) => tick > since);
  // Of several presses that came to nothing, the one nearest the window was the try.
  if (chance && typeof chance !== 'string')
    tries.sort((a, b) => Math.abs(missBy(b, chance)) - Math.abs(missBy(a, chance)));
  const strayPress = progress.stray && tries.find((tick) => tick === progress.stray!.tick);
  return { press: pressBehind(run, index) ?? strayPress ?? tries.at(-1) ?? null, chance };
}

function pressOf({ press, chance }: Review, step: number): Press[] {
  if (press === null || chance === null || typeof chance === 'string') return [];
  const { presses, opens } = chance;
  return [{ step, at: press - opens, from: presses.from - opens, to: presses.to - opens }];
}

/** Why a step that came out did not land, going by what it really did. */
function explainMiss({ steps }: Drill, run: Run, index: number): string {
  const { timeline, progress } = run;
  const move = progress.moves[index];
  if (progress.broken && move.step.whiff) return 'hit instead of whiffing';
  if (progress.broken?.result === 'hit' && move.step.antiAir) return 'hit the opponent on the ground';
  if (move.hits > 0) return `landed ${move.hits} of ${move.step.hits} hits`;
  const rehearsal = new Rehearsal(timeline.setup, steps, { isUnderWay: true });
  const before = index > 0 ? routeOf(run, index) : routeOf(run, 0, move.tick - 1);
  const route = routeOf(run, index + 1);
  const outcome = progress.broken ? 'drops' : 'misses';
  const tried = { outcome, route, press: move.tick, moves: route.moves, damage: 0 } as const;
  const { kind, reason } = diagnose(rehearsal, { before, tried });
  return `${kind === 'range' ? 'was out of range' : 'did not land'}: ${reason}`;
}

/** What went wrong with the last step reviewed. */
function blame(drill: Drill, run: Run, reviews: readonly Review[]): { step: number; message: string } {
  const { progress, held } = run;
  const step = reviews.length - 1;
  const { action } = drill.steps[step];
  const { press, chance } = reviews[step];
  const say = (message: string) => ({ step, message });
  const hasComeOut = step < progress.moves.length;
  const stray = hasComeOut ? null : progress.stray;

  const slip =
    !hasComeOut && press !== null && slipIn(drill.setup.characters[0], action, held.slice(0, press));
  if (slip) return say(slip);
  const off = press !== null && chance !== null && typeof chance !== 'string' ? missBy(press, chance) : 0;
  // A late cancel gives a normal in place of the special, which is no slip of the hand.
  const isMotion = coreOf(action).length > 1 || chargeOf(action).ticks > 0;
  const isMistimed = off !== 0 && (!stray || (isMotion && triggerOf(stray.action) === triggerOf(action)));
  if (isMistimed) return say(`${action.notation} was ${lateOrEarly(off)}`);
  if (stray) return say(`${stray.action.notation} came out instead of ${action.notation}`);

  if (typeof chance === 'string') {
    const culprit = reviews.flatMap(pressOf).find(({ at, from, to }) => at < from || at > to);
    if (culprit) {
      const ticks = culprit.at - (culprit.at < culprit.from ? culprit.from : culprit.to);
      const { notation } = drill.steps[culprit.step].action;
      return {
        step: culprit.step,
        message: `${notation} was ${lateOrEarly(ticks)} for ${action.notation} to follow`,
      };
    }
    if (!hasComeOut) return say(`${action.notation} could not follow: ${chance}`);
  }
  if (hasComeOut) return say(`${action.notation} ${explainMiss(drill, run, step)}`);
  if (press === null) return say(`${action.notation} was not pressed`);
  const hint = isMotion ? '; its motion may have been too slow' : '';
  return say(`${action.notation} did not come out${hint}`);
}

/** Judges an attempt that is decided by `tick`, by trying on the simulation what else the player could have done. */
export function* judging(drill: Drill, timeline: Timeline, tick: number): Work<Verdict> {
  const progress = progressOf(drill, timeline, tick);
  if (wasGuarded(drill, progress)) {
    const extra = overreach(drill, progress);
    const message = extra
      ? `It was blocked, and ${extra.action.notation} still came out`
      : 'Stopped on block';
    const step = extra && Math.min(drill.trial.confirm, drill.steps.length - 1);
    return { passed: !extra, guarded: true, step, message, presses: [] };
  }

  const run = { timeline, progress, held: heldBy(timeline, 0, tick) };
  const reviews: Review[] = [];
  // A projectile that is still on its way is not what went wrong.
  const isCutShort =
    progress.stray && !progress.broken && timeline.match.hasProjectile(timeline.stateAt(tick), 0);
  const reached = isCutShort ? progress.moves.length : progress.done;
  for (let index = 0; index <= Math.min(reached, drill.steps.length - 1); index++) {
    reviews.push(yield* review(drill, run, index));
  }
  const presses = reviews.flatMap(pressOf);
  if (progress.done < drill.steps.length)
    return { passed: false, guarded: false, ...blame(drill, run, reviews), presses };
  return {
    passed: true,
    guarded: false,
    step: null,
    message: drill.trial.confirm > 0 ? 'Confirmed' : 'Cleared',
    presses,
  };
}
