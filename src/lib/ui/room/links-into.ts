import type { Action } from '$lib/game/character';
import { faced, NEUTRAL } from '$lib/game/input';
import { opponentOf } from '$lib/game/player';
import { enterFrom, inputDue, isSameEntry, type Moment } from '$lib/lab/entry';
import { contactOn, stepAs } from '$lib/lab/play';
import type { Hit, Timeline } from '$lib/lab/timeline';

export interface Link {
  notation: string;
  /** On how many ticks the move may begin. */
  window: number;
}

/** Whether the action, begun on tick `begins`, adds a hit to the combo before tick `until`. */
function combos(moment: Moment, action: Action, begins: number, until: number): boolean {
  const { match, player } = moment;
  const entry = enterFrom(moment, begins, action);
  const state = match.copy(moment.state);
  let hasBegun = false;
  for (let tick = 0; tick < until; tick++) {
    stepAs(match, state, player, faced(inputDue(entry, tick), match.forward(state, player)), NEUTRAL);
    hasBegun ||= tick === begins && isSameEntry(match.started(state, player), action);
    if (tick >= begins && !hasBegun) return false;
    const contact = hasBegun && contactOn(match, state, opponentOf(player));
    if (contact) return contact.combo > 1;
  }
  return false;
}

/** The moves that link after a hit. Each is tried on the simulation, so one that would not reach is left out. */
export function linksInto(timeline: Timeline, hit: Hit): Link[] {
  const advantage = timeline.advantageOf(hit);
  if (hit.result !== 'hit' || hit.knockdown || !advantage || advantage.ticks <= 0) return [];
  const { match, setup } = timeline;
  const moment = { match, state: timeline.stateAt(hit.tick), player: hit.attacker, guarding: false };
  match.forgetInputs(moment.state);
  const free = advantage.freeAfter[hit.attacker] - 1;
  const until = advantage.freeAfter[opponentOf(hit.attacker)];

  const links = new Map<string, Link>();
  for (const action of setup.characters[hit.attacker].actions) {
    if (action.kind === 'movement' || action.leadIn > 0) continue;
    let window = 0;
    while (combos(moment, action, free + window, until)) window++;
    if (window > 0 && !links.has(action.move)) links.set(action.move, { notation: action.notation, window });
  }
  return [...links.values()].sort((a, b) => b.window - a.window);
}
