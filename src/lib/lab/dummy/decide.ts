import { faced, NEUTRAL, type Input } from '../../game/input';
import { opponentOf } from '../../game/player';
import type { Match } from '../../game/ruleset';
import { isAttacking, isStunned } from '../cell';
import { inputDue, type Moment } from '../entry';
import { guarded } from '../guard';
import { contactOn } from '../play';
import { pickWeighted, tossCoin, type Mind } from './mind';
import type { Trigger } from './settings';
import { loopTask, reversalTask } from './tasks';

/**
 * The dummy's input for `tick`, given the state before it and what the opponent holds on it. It only presses
 * buttons. `script` is a scenario's own input for this player, which stands in for the stance.
 */
export function decide(
  mind: Mind,
  match: Match,
  state: unknown,
  tick: number,
  theirs: Input,
  script: Input = NEUTRAL,
): Input {
  const { player } = mind;
  const recoveringFrom = observe(mind, match, state);
  const moment = { match, state, player, guarding: wantsToGuard(mind, match, state) };
  plan(mind, moment, tick, recoveringFrom);

  const escape = escapeInput(mind, match, state);
  if (escape) return escape;

  const { task, orders } = mind;
  const isActing = task !== null && tick - task.since >= task.entry.acts;
  const due = task ? inputDue(task.entry, tick - task.since) : NEUTRAL;
  const forward = match.forward(state, player);
  if (isActing && due !== NEUTRAL) return faced(due, forward);

  // A gap in a motion or a recording is part of it, so the stance does not fill it.
  const isEntering = task !== null && tick - task.since >= Math.min(task.entry.start, task.entry.acts);
  const input = isEntering
    ? faced(due, forward)
    : script || faced(orders.stance[(tick - 1) % orders.stance.length], forward);
  return moment.guarding ? guarded(match, state, player, input, theirs) : input;
}

/** Notes what the last tick did to the dummy, and returns it if it calls for a new reversal. */
function observe(mind: Mind, match: Match, state: unknown): Trigger | null {
  const { player } = mind;
  const contact = contactOn(match, state, player);
  const phase = match.phase(state, player);
  const opponent = opponentOf(player);

  if (contact || isStunned(phase)) mind.calm = 0;
  else if (!isAttacking(match.phase(state, opponent)) && !match.hasProjectile(state, opponent)) mind.calm++;
  // A second of peace ends an exchange, and the next hit is a first hit again.
  if (mind.calm >= mind.orders.tickRate) [mind.contacts, mind.wasHit] = [0, false];

  if (contact) {
    mind.contacts++;
    mind.wasHit ||= contact.result === 'hit';
    return (mind.trigger = contact.knockdown ? 'wakeup' : contact.result);
  }
  // A grab or an air hit may only turn into a knockdown later.
  return phase === 'knockdown' && mind.trigger !== 'wakeup' ? (mind.trigger = 'wakeup') : null;
}

function wantsToGuard(mind: Mind, match: Match, state: unknown): boolean {
  switch (mind.orders.settings.guard) {
    case 'none':
      return false;
    case 'all':
      return true;
    case 'after-first-hit':
      return mind.wasHit;
    case 'first-hit-only':
      return mind.contacts === 0;
    case 'random':
      // Only the toss on the tick of contact counts, and a true blockstring is blocked to its end.
      return (
        (match.phase(state, mind.player) === 'blockstun' && !match.canAct(state, mind.player)) ||
        tossCoin(mind)
      );
  }
}

function plan(mind: Mind, moment: Moment, tick: number, recoveringFrom: Trigger | null): void {
  const { match, state, player } = moment;
  const { task } = mind;
  if (recoveringFrom) {
    const reversal = pickWeighted(mind, mind.orders.reversals[recoveringFrom]);
    mind.task = reversal ? reversalTask(mind, moment, tick, reversal) : null;
  } else if (task && tick - task.since >= task.entry.start + task.entry.inputs.length) {
    mind.task = task.reversal ? reversalTask(mind, moment, tick, task.reversal, task.step + 1) : null;
  } else if (task?.reversal && !match.canAct(state, player) && tick - task.since <= task.entry.acts) {
    // Anything new may bring hitstop, which moves the first free tick.
    const isNews = match.contacts(state).length > 0 || match.started(state, opponentOf(player)) !== null;
    if (isNews) mind.task = reversalTask(mind, moment, tick, task.reversal, task.step);
  }
  if (!mind.task && match.canAct(state, player)) mind.task = loopTask(mind, tick);
}

function escapeInput(mind: Mind, match: Match, state: unknown): Input {
  const { escape } = mind.orders.settings;
  const input = escape === 'off' ? NEUTRAL : match.escape(state, mind.player);
  if (input === NEUTRAL) {
    // One toss a fall or throw, however often the chance comes and goes within it.
    if (!isStunned(match.phase(state, mind.player))) mind.escaping = null;
    return NEUTRAL;
  }
  mind.escaping ??= escape === 'on' || tossCoin(mind);
  // An escape changes when, and from what, the dummy recovers.
  if (mind.escaping) mind.task = null;
  return mind.escaping ? input : NEUTRAL;
}
