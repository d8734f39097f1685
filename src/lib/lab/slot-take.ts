import { faced, NEUTRAL, type Input } from '../game/input';
import type { Player } from '../game/player';
import type { Setup } from '../game/setup';
import type { Span } from './meter';
import { BY_DUMMY, emptyTake, inputOf, toRuns, type Run, type Take } from './take';
import { Timeline } from './timeline';

/* A take holds left and right, and a slot holds back and forward. These go from one to the other. */

/** What a player held on some ticks, as a slot's runs. Ticks that the dummy decided hold nothing. */
export function runsPlayed(timeline: Timeline, player: Player, { from, to }: Span): Run[] {
  const state = timeline.stateAt(from - 1);
  const inputs: Input[] = [];
  for (let tick = from; tick <= to; tick++) {
    const word = timeline.wordAt(player, tick);
    inputs.push(word & BY_DUMMY ? NEUTRAL : faced(inputOf(word), timeline.match.forward(state, player)));
    timeline.replay(state, tick);
  }
  return toRuns(inputs);
}

/** A take in which one fighter plays a slot's inputs from tick 1, and the other stands still. */
export function takePlaying(setup: Setup, player: Player, inputs: ArrayLike<Input>): Take {
  const timeline = new Timeline(emptyTake(setup));
  for (const input of Array.from(inputs)) {
    timeline.appendAs(player, faced(input, timeline.match.forward(timeline.end, player)), NEUTRAL);
  }
  return timeline.take;
}

/** Reads such a take back. The slot ends where the fighter is left to the dummy for good. */
export function slotRunsOf(timeline: Timeline, player: Player): Run[] {
  const to = timeline.take.tracks[player].findLastIndex((word) => !(word & BY_DUMMY)) + 1;
  return runsPlayed(timeline, player, { from: 1, to });
}
