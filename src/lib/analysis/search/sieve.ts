import type { Action } from '../../game/character';
import { isSameEntry } from '../../lab/entry';
import { Arrivals, covers, type Arrival } from './arrivals';
import type { Bout, Cursor } from './bout';
import type { Constraints } from './question';
import type { Approach, Press } from './repertoire';
import type { Shortlist } from './shortlist';
import { effortAfter, isEasier, isInterchangeable, type Step } from './step';

/** Where lanes are compared: before the trunk's first press, as the player comes free, and after an approach. */
export type Junction = 'trunk' | 'free' | 'approached';

/** What a search may keep. Past it, no more steps are taken on. */
const MOST_BYTES = 300e6;

/** About what an arrival takes up besides its key, and a state for each character of its key. */
const BYTES = { arrival: 200, step: 900, state: 16 };

/** A shortcut holds a whole state, so they are kept only while the frontier's come to no more than this. */
const MOST_SHORTCUT_BYTES = 30e6;

const NO_PRESSES: readonly Press[] = [];

/** Decides what a search leaves out: what the constraints forbid, what cannot be listed, and what it has seen. */
export class Sieve {
  /** Whether it has had to turn a step away for lack of memory. */
  hasOverflowed = false;
  readonly #bout: Bout;
  readonly #constraints: Constraints;
  readonly #shortlist: Shortlist;
  readonly #steps = new Arrivals<Step>(covers);
  readonly #lanes = new Arrivals<Arrival>((a, b) => covers(a, b) && !isEasier(b, a));
  /** The states that have been counted in `#bytes`. */
  readonly #anchors = new WeakSet<Cursor>();
  #bytes = 0;

  /** The starter is attacks only. */
  constructor(bout: Bout, constraints: Constraints, shortlist: Shortlist) {
    this.#bout = bout;
    this.#constraints = constraints;
    this.#shortlist = shortlist;
  }

  /** Of the presses for the tick after a cursor's, those worth trying. `walked` is that of `Match.mostDamage`. */
  screen(
    presses: readonly Press[],
    cursor: Cursor,
    previous: Step | null,
    approach: Approach | null,
    walked = 0,
  ): readonly Press[] {
    let promising: Press[] | undefined;
    for (const press of presses) {
      for (const action of press.actions) {
        if (!this.#isPromising(action, cursor, previous, approach, walked)) continue;
        (promising ??= []).push(press);
        break;
      }
    }
    return promising ?? NO_PRESSES;
  }

  #isPromising(
    action: Action,
    cursor: Cursor,
    previous: Step | null,
    approach: Approach | null,
    walked: number,
  ): boolean {
    const bout = this.#bout;
    const required = this.#constraints.starter.at(previous?.depth ?? 0);
    if (required && !isSameEntry(action, required)) return false;
    if (bout.isWaiting(cursor)) return true;
    const most = bout.match.mostDamage(cursor.state, bout.player, action, walked);
    if (most === null || most === Infinity) return most !== null;
    const route = previous?.route.after(action);
    return this.#shortlist.hasRoomFor(cursor.damage + most, route, effortAfter(previous, approach));
  }

  /** Whether no other timing of the step's route has been searched from as good a moment of the same kind. */
  isFirstAt(junction: Junction, cursor: Cursor, previous: Step, approach: Approach | null): boolean {
    if (this.#bytes > MOST_BYTES) return true;
    const bout = this.#bout;
    const { route, hasLanded } = previous;
    const { footwork, leastDifficulty } = effortAfter(previous, approach);
    const key = `${bout.key(cursor)}${junction}${cursor.hits}${hasLanded}${route.id}`;
    const arrival = {
      route,
      damage: cursor.damage,
      reserve: bout.reserve(cursor),
      footwork,
      leastDifficulty,
    };
    if (this.#lanes.add(key, arrival)) return false;
    this.#bytes += BYTES.arrival + 2 * key.length;
    return true;
  }

  /** Whether a combo through the step could still be listed. */
  isWanted(step: Step): boolean {
    const { rank, minWindow, maxHits } = this.#constraints;
    const { key, ceiling, route, previous, approach } = step;
    if (step.isOutdone || step.hits > maxHits || step.window < minWindow) return false;
    if (key !== null && !this.#shortlist.hasRoomFor(ceiling, route, effortAfter(previous, approach)))
      return false;
    // More attacks never make a combo easier.
    const { last } = this.#shortlist;
    return rank !== 'ease' || !last || step.leastDifficulty <= last.difficulty;
  }

  /** Takes a step on, to be followed after `waiting` others, unless one as good has reached its situation. */
  admit(step: Step, waiting: number): boolean {
    if (this.#bytes > MOST_BYTES) {
      this.hasOverflowed = true;
      return false;
    }
    const key = this.#keyOf(step);
    const known = this.#steps.add(key, step, (outdone) => (outdone.isOutdone = true));
    if (known) {
      this.#learnFrom(known, step);
      return false;
    }
    const stateBytes = BYTES.state * key.length;
    if (waiting * stateBytes > MOST_SHORTCUT_BYTES) step.shortcut = null;
    this.#bytes += BYTES.step + 2 * key.length + (this.#anchors.has(step.from) ? 0 : stateBytes);
    this.#anchors.add(step.from);
    return true;
  }

  #learnFrom(known: Step, step: Step): void {
    // What has been found to follow the one follows the other too, so the easier takes its place.
    if (isInterchangeable(step, known) && isEasier(step, known))
      Object.assign(known, step, { shortcut: null });
    else if (known.reserve > step.reserve && known.from === step.from && known.approach === step.approach)
      known.slack = Math.max(known.slack, known.words.length - step.words.length);
  }

  /** Steps merge when the state is the same, and so is whatever the constraints ask about their past. */
  #keyOf({ key, hits, route, depth, hasLanded }: Step): string {
    const { rank, minWindow, maxHits, starter } = this.#constraints;
    const isRouteJudged = rank === 'ease' || minWindow > 1 || depth < starter.length;
    if (!isRouteJudged && maxHits === Infinity && hasLanded) return key!;
    return [key, hasLanded, maxHits < Infinity && hits, isRouteJudged && route.id].join();
  }
}
