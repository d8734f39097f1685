import type { Action } from '../../game/character';
import { NEUTRAL } from '../../game/input';
import { LONGEST_WAIT } from '../../lab/advantage';
import { isCharged } from '../../lab/combo/approaches';
import { uncharged, type Bout, type Cursor, type Word } from './bout';
import { Lane, type Chance } from './lane';
import type { Approach, Press, Repertoire } from './repertoire';
import type { Route, Step } from './step';

/** What the search lets a joint leave out. */
export interface Limits {
  allows(previous: Step | null, press: Press): boolean;
  /** Only combos that do more damage than this are of interest. */
  floor(): number;
}

/** A press that has brought out its attack. */
interface Begun {
  cursor: Cursor;
  action: Action;
  words: Word[];
}

/** Everything that can follow one step, or open the combo: every attack on every tick, after every approach. */
export class Joint {
  /** Just after the step's press. */
  readonly anchor: Cursor;
  /** What happens if the combo ends with the step. */
  readonly trunk: Lane;
  readonly #bout: Bout;
  readonly #repertoire: Repertoire;
  readonly #previous: Step | null;
  readonly #route: Route;
  readonly #limits: Limits;
  /** Attacks come after this tick. */
  readonly #reached: number;

  constructor(bout: Bout, repertoire: Repertoire, previous: Step | null, route: Route, limits: Limits) {
    this.#bout = bout;
    this.#repertoire = repertoire;
    this.#previous = previous;
    this.#route = route;
    this.#limits = limits;
    this.anchor = previous ? bout.fork(previous.from) : bout.start();
    if (previous) bout.play(this.anchor, previous.words);
    this.#reached = previous ? previous.reached.tick - this.anchor.tick : 0;
    const readying = !previous && bout.isOpening ? repertoire.readying : 0;
    this.trunk = Lane.waiting(bout, this.anchor, repertoire.rest, readying);
  }

  /** Gives the steps lane by lane, and an empty list now and then so that the caller can pause. */
  *steps(): Generator<Step[]> {
    yield* this.#stepsOn(this.trunk);
    const { firstFree, firstCancel, lastHittable, end } = this.trunk;
    const deadline = this.#bout.isWaiting(end) ? Infinity : lastHittable;
    for (const approach of this.#repertoire.approaches) {
      const starts =
        approach.kind === 'walk' || firstCancel >= firstFree ? [firstFree] : [firstCancel, firstFree];
      for (const begins of starts) {
        if (begins + approach.words.length - approach.ahead > deadline || begins === Infinity) continue;
        const lane = this.trunk.branch(approach, begins, this.#repertoire.rest);
        if (lane) yield* this.#stepsOn(lane);
      }
    }
  }

  *#stepsOn(lane: Lane): Generator<Step[]> {
    const { match, player } = this.#bout;
    const found = new Map<Press['words'], Step[]>();
    const firstChance = new Map<Press['words'], number>();
    const onlyLedInto = lane.approach !== null && this.#isPointBlank();
    for (const chance of lane.chances) {
      if (chance.tick <= this.#reached) continue;
      const deadline = this.#deadline(lane, chance.tick);
      for (const press of this.#repertoire.pressesFor(chance.startable)) {
        if (chance.tick + press.startup - 1 > deadline || !this.#limits.allows(this.#previous, press))
          continue;
        if (onlyLedInto && !press.actions.some((action) => action.leadIn > 0 && !isCharged(action))) continue;
        if (!firstChance.has(press.words)) firstChance.set(press.words, chance.tick);
        const floor = this.#limits.floor();
        if (floor >= 0) {
          const { state, damage } = lane.after(chance.tick - 1);
          const next = press.actions.length === 1 ? press.actions[0] : undefined;
          if (damage + (match.mostDamage(state, player, next) ?? 0) <= floor) continue;
        }
        const step = this.#attempt(lane, chance, press, deadline);
        if (!step) continue;
        const steps = found.get(press.words) ?? found.set(press.words, []).get(press.words)!;
        step.isDelayed = (steps[0]?.words.length ?? chance.tick) > firstChance.get(press.words)!;
        steps.push(step);
      }
      yield [];
    }
    for (const steps of found.values()) for (const step of steps) step.window = steps.length;
    yield [...found.values()].flat();
  }

  /** From point-blank range, an opener needs no approach unless it is done from one. */
  #isPointBlank(): boolean {
    if (this.#previous || !this.#bout.isOpening) return false;
    const { match, timeline } = this.#bout;
    const [first, second] = match.view(this.anchor.state).fighters;
    return Math.abs(first.x - second.x) <= timeline.ruleset.touching(...timeline.setup.characters);
  }

  /** The lane's deadline holds for an attack that leaves all of the lane's hits as they are. */
  #deadline(lane: Lane, tick: number): number {
    const isKnown = !this.#bout.isWaiting(lane.end) && tick > (lane.hitTicks.at(-1) ?? 0);
    return isKnown ? lane.lastHittable : Infinity;
  }

  #attempt(lane: Lane, { tick, isFree }: Chance, press: Press, deadline: number): Step | null {
    // Without room for all of a motion, what was entered before may supply its start.
    const entered = Math.min(press.words.length, tick - lane.busyUntil);
    const shared = tick - entered;
    const words = lane.words.slice(0, shared).concat(press.words.slice(-entered));
    let begun = this.#begin(lane.after(shared), words, shared, press);
    // A charge can turn the press into another move, so then it is done without.
    if (!begun && this.#repertoire.rest !== NEUTRAL && !press.needsCharge)
      begun = this.#begin(this.anchor, words.map(uncharged), 0, press);
    const hasLanded = begun && this.#followThrough(begun, this.anchor.tick + deadline);
    if (!begun || hasLanded === null) return null;

    const { cursor, action } = begun;
    const previous = this.#previous;
    const { approach } = lane;
    return {
      previous,
      from: this.anchor,
      words: begun.words,
      entered,
      action,
      approach,
      cancels: approach ? lane.begins < this.trunk.firstFree : !isFree,
      isDelayed: false,
      window: 1,
      reached: { tick: cursor.tick, hits: cursor.hits, damage: cursor.damage, key: this.#keyOf(cursor) },
      hasLanded,
      route: this.#route.followedBy(action),
      depth: (previous?.depth ?? 0) + 1,
      footwork: (previous?.footwork ?? 0) + footworkOf(approach),
    };
  }

  /** Nothing more can come of a spent combo, so there is nothing to merge. */
  #keyOf(cursor: Cursor): string {
    return this.#bout.isSpent(cursor) ? '' : this.#bout.key(cursor);
  }

  /** Plays the words from `shared` on. Only the last may start anything, and that must be the press's attack. */
  #begin(from: Cursor, words: Word[], shared: number, press: Press): Begun | null {
    const bout = this.#bout;
    const cursor = bout.fork(from);
    let action: Action | null = null;
    for (let index = shared; index < words.length; index++) {
      if (action && action.kind !== 'movement') return null;
      if (!bout.advance(cursor, words[index])) return null;
      action = bout.match.started(cursor.state, bout.player);
    }
    return action && press.actions.includes(action) ? { cursor, action, words } : null;
  }

  /** Plays on until the attack hits (true), or can be followed before it has (false). Null if it comes to nothing. */
  #followThrough({ cursor, action }: Begun, deadline: number): boolean | null {
    const bout = this.#bout;
    const { match, player, opponent } = bout;
    const { state } = cursor;
    for (let waited = 0; waited < LONGEST_WAIT; waited++) {
      const contacts = match.contacts(state);
      if (contacts.length > 0) {
        if (contacts.some(({ move }) => move === action.move)) return true;
        deadline = Infinity;
      }
      // A throw's victim shows as held from the tick after the grab, and its damage comes later still.
      if (cursor.tick > deadline && match.phase(state, opponent) !== 'grabbed') return null;
      if (match.canAct(state, player)) return match.hasProjectile(state, player) ? false : null;
      if (action.cancels.length > 0 && match.startable(state, player).length > 0) return false;
      if (!bout.advance(cursor, this.#repertoire.rest)) return null;
    }
    return null;
  }
}

const footworkOf = (approach: Approach | null): number => approach?.words.length ?? 0;
