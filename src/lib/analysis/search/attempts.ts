import type { Action } from '../../game/character';
import { NEUTRAL } from '../../game/input';
import { LONGEST_WAIT } from '../../lab/advantage';
import { uncharged, type Bout, type Cursor, type Word } from './bout';
import type { Lane } from './lane';
import type { Press } from './repertoire';
import { enter } from './replay';
import { effortAfter, Route, type Step } from './step';

/** A press that has brought out its attack. */
interface Begun {
  cursor: Cursor;
  action: Action;
  rest: Word;
}

/** The step before a joint, and the state just after its press. */
interface Past {
  previous: Step | null;
  anchor: Cursor;
}

/** Plays out the presses that follow one step, or open the combo. */
export class Attempts {
  readonly #bout: Bout;
  readonly #rest: Word;
  readonly #previous: Step | null;
  readonly #anchor: Cursor;
  readonly #route: Route;
  #uncharged?: Past;

  /** `rest` is what is held while waiting. */
  constructor(bout: Bout, rest: Word, { previous, anchor }: Past) {
    this.#bout = bout;
    this.#rest = rest;
    this.#previous = previous;
    this.#anchor = anchor;
    this.#route = previous?.route ?? new Route();
  }

  /** The step that a press on one of a lane's ticks makes, if it comes out and can hit by the lane's tick `deadline`. */
  make(lane: Lane, tick: number, press: Press, deadline: number): Step | null {
    const bout = this.#bout;
    // Without room for all of a motion, what was entered before may supply its start.
    const entered = Math.min(press.words.length, tick - lane.busyUntil);
    const own = entered === press.words.length ? press.words : press.words.slice(-entered);
    const allWords = (): Word[] => lane.words.slice(0, tick - entered).concat(own);
    const rest = this.#rest;
    const shortcut = lane.after(tick - entered);
    let begun = this.#begin(shortcut, own, press, rest);
    let past: Past = { previous: this.#previous, anchor: this.#anchor };
    if (!begun && rest !== NEUTRAL && !press.needsCharge) {
      // A charge can turn the press into another move, so then it is done without.
      const words = allWords().map(uncharged);
      begun = this.#begin(past.anchor, words, press, NEUTRAL);
      if (!begun && this.#previous) {
        past = this.#uncharged ??= this.#unchargedPast(this.#previous) ?? past;
        begun = this.#begin(past.anchor, words, press, NEUTRAL);
      }
    }
    const hasLanded = begun && this.#followThrough(begun, past.anchor.tick + deadline);
    if (!begun || hasLanded === null) return null;

    const { cursor, action } = begun;
    const { previous, anchor } = past;
    const { footwork, leastDifficulty } = effortAfter(previous, lane.approach);
    const most = bout.isWaiting(cursor) ? Infinity : bout.match.mostDamage(cursor.state, bout.player);
    return {
      words: begun.rest === rest ? allWords() : allWords().map(uncharged),
      entered,
      rest: begun.rest,
      action,
      approach: lane.approach,
      cancels: false,
      isDelayed: false,
      slack: 0,
      previous,
      from: anchor,
      shortcut: begun.rest === rest ? shortcut : null,
      window: 1,
      leastDifficulty,
      tick: cursor.tick,
      hits: cursor.hits,
      damage: cursor.damage,
      reserve: bout.reserve(cursor),
      key: most === null ? null : bout.key(cursor),
      isOutdone: false,
      hasLanded,
      ceiling: cursor.damage + (most ?? 0),
      route: this.#route.followedBy(action),
      depth: (previous?.depth ?? 0) + 1,
      footwork,
    };
  }

  /** A charge outlasts its release, so it may have to be left out before the previous press too. */
  #unchargedPast(step: Step): Past | null {
    const previous = { ...step, shortcut: null, words: step.words.map(uncharged), rest: NEUTRAL };
    const anchor = this.#bout.fork(step.from);
    return enter(this.#bout, anchor, [previous]) ? { previous, anchor } : null;
  }

  /** Plays some words. The last must begin the press's attack, and none before it may begin one. */
  #begin(from: Cursor, words: readonly Word[], press: Press, rest: Word): Begun | null {
    const bout = this.#bout;
    const cursor = bout.fork(from);
    let action: Action | null = null;
    for (const word of words) {
      if ((action && action.kind !== 'movement') || !bout.advance(cursor, word)) return null;
      action = bout.match.started(cursor.state, bout.player);
    }
    return action && press.actions.includes(action) ? { cursor, action, rest } : null;
  }

  /** Plays on until the attack hits (true), or can be followed before it has (false). Null if it comes to nothing. */
  #followThrough({ cursor, action }: Begun, deadline: number): boolean | null {
    const bout = this.#bout;
    const { match, player, opponent } = bout;
    const { state } = cursor;
    for (let waited = 0; waited < LONGEST_WAIT; waited++) {
      for (const { move } of match.contacts(state)) {
        if (move === action.move) return true;
        deadline = Infinity;
      }
      // A throw's victim shows as held from the tick after the grab, and its damage comes later still.
      if (cursor.tick > deadline && match.phase(state, opponent) !== 'grabbed') return null;
      if (match.canAct(state, player)) return match.hasProjectile(state, player) ? false : null;
      if (match.startable(state, player).length > 0) return false;
      if (!bout.advance(cursor, this.#rest)) return null;
    }
    return null;
  }
}
