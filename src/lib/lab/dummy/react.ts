import { opponentOf } from '../../game/player';
import { tickAfter, type Splice } from '../edits';
import { BY_DUMMY, inputOf, lengthOf, sharedTicks, takeUpTo, type Take } from '../take';
import { Timeline } from '../timeline';
import type { Dummy } from './dummy';
import type { Orders } from './orders';

/** A timeline, and the dummy that played in it. */
export interface Played {
  timeline: Timeline;
  dummy: Dummy;
}

/** Plays an edited take. From the first change on, the dummy decides its ticks afresh; all others stay as written. */
export function reactAfresh(edited: Take, before: Played, orders: Orders, splice?: Splice): Played {
  // Ticks may be alike on both sides of a splice, and yet a cue among them has to move.
  const shared = Math.min(sharedTicks(before.timeline.take, edited), (splice?.at ?? Infinity) - 1);
  const unchanged = Math.max(0, shared);
  const timeline = new Timeline(
    { ...takeUpTo(before.timeline.take, unchanged), setup: edited.setup },
    before.timeline,
  );
  before.dummy.catchUp(before.timeline);
  const dummy = before.dummy.upTo(unchanged);
  const cues = new Map(
    before.dummy.cues
      .slice(dummy.cues.length)
      .map(({ tick, inputs }) => [splice ? tickAfter(splice, tick) : tick, inputs]),
  );
  const [own, other] = [edited.tracks[dummy.player], edited.tracks[opponentOf(dummy.player)]];

  for (let index = unchanged; index < lengthOf(edited); index++) {
    const cue = cues.get(index);
    if (cue) dummy.play(timeline, orders, cue);
    const word = own[index] & BY_DUMMY ? dummy.next(timeline, orders, inputOf(other[index])) : own[index];
    timeline.appendAs(dummy.player, word, other[index]);
  }
  return { timeline, dummy };
}
