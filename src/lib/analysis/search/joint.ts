import type { Action } from '../../game/character';
import { NEUTRAL } from '../../game/input';
import { LONGEST_WAIT } from '../../lab/advantage';
import { isCharged } from '../../lab/combo/approaches';
import { isSameEntry } from '../../lab/entry';
import { uncharged, type Bout, type Cursor, type Word } from './bout';
import { Lane, type Course } from './lane';
import type { Approach, Press, Repertoire } from './repertoire';
import { enter } from './replay';
import { effortAfter, type Effort, type Route, type Step } from './step';
import { difficultyOfWindow } from './windows';

/** What the search lets a joint leave out. */
export interface Limits {
  /** The attack that has to come next, if any. */
  required: Action | undefined;
  /** Whether a combo that begins with a route, and can do no more than some damage, could be of interest. */
  hasRoomFor(ceiling: number, route: Route, effort: Effort): boolean;
}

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

const NO_STEPS: readonly Step[] = [];

const isLedInto = (action: Action): boolean => action.leadIn > 0 && !isCharged(action);

/** Everything that can follow one step, or open the combo: every attack on every tick, after every approach. */
export class Joint {
  /** Just after the step's press. */
  readonly anchor: Cursor;
  /** What happens if the combo ends with the step. */
  readonly trunk: Lane;
  /** Whether the step never hits, so that only a follow-up can make anything of it. */
  readonly isWhiff: boolean;
  readonly #bout: Bout;
  readonly #repertoire: Repertoire;
  readonly #previous: Step | null;
  readonly #route: Route;
  readonly #limits: Limits;
  readonly #isOpener: boolean;
  #uncharged?: Past;

  constructor(bout: Bout, repertoire: Repertoire, previous: Step | null, route: Route, limits: Limits) {
    this.#limits = limits;
    this.#bout = bout;
    this.#repertoire = repertoire;
    this.#previous = previous;
    this.#route = route;
    this.#isOpener = previous === null && bout.isOpening;
    this.anchor = previous ? bout.fork(previous.from) : bout.start();
    if (previous) bout.play(this.anchor, previous.words);
    const readying = bout.isOpening ? repertoire.readying : 1;
    const earliest = previous ? previous.reached.tick - this.anchor.tick + 1 : readying;
    const course: Course = { bout, rest: repertoire.rest, screen: this.#screen.bind(this) };
    this.trunk = new Lane(course, this.anchor, earliest, null, []);
    this.isWhiff =
      previous !== null && !previous.hasLanded && !this.trunk.hitters.includes(previous.action.move);
  }

  /** Gives the steps lane by lane, and an empty list now and then so that the caller can pause. */
  *steps(): Generator<readonly Step[]> {
    const { firstFree, firstCancel, lastHittable, end } = this.trunk;
    yield* this.#stepsOn(this.trunk, null);
    if (this.isWhiff) return;

    const deadline = this.#bout.isWaiting(end) ? LONGEST_WAIT : lastHittable;
    for (const approach of this.#repertoire.approaches) {
      const mayCancel = approach.kind !== 'walk' && firstCancel < firstFree;
      for (const begins of mayCancel ? [firstCancel, firstFree] : [firstFree]) {
        const isInTime =
          begins + approach.words.length - approach.ahead + this.#repertoire.fastest - 1 <= deadline;
        const lane = isInTime && this.trunk.branch(approach, begins);
        if (lane && (begins === firstFree || lane.isAsMeant()))
          yield* this.#stepsOn(lane, begins < firstFree);
      }
    }
  }

  *#stepsOn(lane: Lane, approachCancels: boolean | null): Generator<readonly Step[]> {
    const found = new Map<Press['words'], Step[]>();
    const needsReason = lane.approach !== null && this.#opensPointBlank();
    for (const { tick, presses, isFree } of lane.chances) {
      if (this.isWhiff && isFree) break;
      if (presses.length === 0) continue;
      // The lane's deadline holds only for an attack that leaves all of the lane's hits as they are.
      const deadline = tick > lane.lastHit && !this.#bout.isWaiting(lane.end) ? lane.lastHittable : Infinity;
      for (const press of presses) {
        if (tick + press.startup - 1 > deadline || (needsReason && !press.actions.some(isLedInto))) continue;
        const step = this.#attempt(lane, tick, press, deadline);
        if (!step || (needsReason && !isLedInto(step.action))) continue;
        step.cancels = approachCancels ?? !isFree;
        if (!found.get(press.words)?.push(step)) found.set(press.words, [step]);
      }
      yield NO_STEPS;
    }

    for (const steps of found.values()) {
      const [{ action, words }] = steps;
      const isDelayed = lane.chances.find(({ startable }) => startable.includes(action))!.tick < words.length;
      for (const step of steps) {
        step.isDelayed = isDelayed;
        step.window = this.#isOpener ? Infinity : steps.length;
        step.leastDifficulty += difficultyOfWindow(step.window);
      }
      yield steps;
    }
  }

  /** From point-blank range, an opener needs no approach unless it is done from one. */
  #opensPointBlank(): boolean {
    if (!this.#isOpener) return false;
    const { match, timeline } = this.#bout;
    const [first, second] = match.view(this.anchor.state).fighters;
    return Math.abs(first.x - second.x) <= timeline.ruleset.touching(...timeline.setup.characters);
  }

  #screen(cursor: Cursor, startable: readonly Action[], approach: Approach | null): readonly Press[] {
    const { match, player } = this.#bout;
    const { required, hasRoomFor } = this.#limits;
    const isWaiting = this.#bout.isWaiting(cursor);
    const effort = effortAfter(this.#previous, approach);
    const isPromising = (action: Action): boolean => {
      if (required && !isSameEntry(action, required)) return false;
      const most = isWaiting ? Infinity : match.mostDamage(cursor.state, player, action);
      if (most === null || most === Infinity) return most !== null;
      return hasRoomFor(cursor.damage + most, this.#route.followedBy(action), effort);
    };
    return this.#repertoire.pressesFor(startable).filter(({ actions }) => actions.some(isPromising));
  }

  #attempt(lane: Lane, tick: number, press: Press, deadline: number): Step | null {
    const bout = this.#bout;
    // Without room for all of a motion, what was entered before may supply its start.
    const entered = Math.min(press.words.length, tick - lane.busyUntil);
    const own = entered === press.words.length ? press.words : press.words.slice(-entered);
    const allWords = (): Word[] => lane.words.slice(0, tick - entered).concat(own);
    const { rest } = this.#repertoire;
    let begun = this.#begin(lane.after(tick - entered), own, press, rest);
    let past: Past = { previous: this.#previous, anchor: this.anchor };
    if (!begun && rest !== NEUTRAL && !press.needsCharge) {
      // A charge can turn the press into another move, so then it is done without.
      const words = allWords().map(uncharged);
      begun = this.#begin(past.anchor, words, press, NEUTRAL);
      if (!begun && this.#previous) {
        past = this.#uncharged ??= this.#unchargedPast(this.#previous) ?? past;
        begun = this.#begin(past.anchor, words, press, NEUTRAL);
      }
    }
    const hasLanded = begun && this.#followThrough(begun, this.anchor.tick + deadline);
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
      previous,
      from: anchor,
      window: 1,
      leastDifficulty,
      reached: {
        tick: cursor.tick,
        hits: cursor.hits,
        damage: cursor.damage,
        key: most === null ? null : bout.key(cursor),
      },
      hasLanded,
      ceiling: cursor.damage + (most ?? 0),
      route: this.#route.followedBy(action),
      depth: (previous?.depth ?? 0) + 1,
      footwork,
    };
  }

  /** A charge outlasts its release, so it may have to be left out before the previous press too. */
  #unchargedPast(step: Step): Past | null {
    const previous = { ...step, words: step.words.map(uncharged), rest: NEUTRAL };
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
      if (!bout.advance(cursor, this.#repertoire.rest)) return null;
    }
    return null;
  }
}
