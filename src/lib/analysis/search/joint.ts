import type { Action } from '../../game/character';
import { LONGEST_WAIT } from '../../lab/advantage';
import { isCharged } from '../../lab/combo/approaches';
import { Attempts } from './attempts';
import type { Bout, Cursor, Word } from './bout';
import { Lane, type Course } from './lane';
import { LONGEST_WALK, type Approach, type Press, type Repertoire } from './repertoire';
import type { Junction, Sieve } from './sieve';
import type { Step } from './step';
import { difficultyOfWindow } from './windows';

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
  readonly #sieve: Sieve;
  readonly #attempts: Attempts;
  readonly #isOpener: boolean;

  constructor(bout: Bout, repertoire: Repertoire, sieve: Sieve, previous: Step | null) {
    this.#bout = bout;
    this.#repertoire = repertoire;
    this.#sieve = sieve;
    this.#previous = previous;
    this.#isOpener = previous === null && bout.isOpening;
    this.anchor = previous ? bout.fork(previous.shortcut ?? previous.from) : bout.start();
    if (previous) bout.play(this.anchor, previous.words, this.anchor.tick - previous.from.tick);
    const { rest, readying } = repertoire;
    this.#attempts = new Attempts(bout, rest, { previous, anchor: this.anchor });

    const earliest = previous ? previous.tick - this.anchor.tick + 1 : bout.isOpening ? readying : 1;
    const screen: Course['screen'] = (cursor, startable, approach) =>
      sieve.screen(repertoire.pressesFor(startable), cursor, previous, approach);
    this.trunk = new Lane({ bout, rest, screen }, this.anchor, earliest, null, []);
    this.isWhiff =
      previous !== null && !previous.hasLanded && !this.trunk.hitters.includes(previous.action.move);
  }

  /** Gives the steps lane by lane, and an empty list now and then so that the caller can pause. */
  *steps(): Generator<readonly Step[]> {
    const { trunk } = this;
    const entry = trunk.firstEntry();
    if (entry && this.#isNew('trunk', entry, null)) yield* this.#stepsOn(trunk, null);
    if (this.isWhiff) return;

    for (const [approach, begins] of this.#approaches()) {
      const cancels = begins < trunk.firstFree;
      const isWanted = (cursor: Cursor): boolean =>
        (!cancels || this.#isAsMeant(cursor, approach)) && this.#isNew('approached', cursor, approach);
      const lane = trunk.branch(approach, begins, isWanted);
      if (lane) yield* this.#stepsOn(lane, cancels);
    }
  }

  /** The approaches that may lead to something new in time, each with the tick on which it begins. */
  #approaches(): [Approach, number][] {
    const { trunk } = this;
    const { firstFree, firstCancel, lastHittable, end } = trunk;
    const { approaches, fastest } = this.#repertoire;
    const lastPress = (this.#bout.isWaiting(end) ? LONGEST_WAIT : lastHittable) - fastest + 1;
    const isFreeAnew = firstFree < lastPress && this.#isNew('free', trunk.after(firstFree - 1), null);
    const longestWalk = isFreeAnew ? this.#longestWalk(lastPress) : 0;

    const found: [Approach, number][] = [];
    for (const approach of approaches) {
      const { kind, ahead, lasts } = approach;
      if (kind !== 'walk' && firstCancel < firstFree && firstCancel + lasts <= lastPress)
        found.push([approach, firstCancel]);
      // What is entered ahead of time does not pass through the moment at which the trunks were compared.
      const isOpen = kind === 'walk' ? lasts <= longestWalk : isFreeAnew || ahead > 0;
      if (isOpen && firstFree + lasts <= lastPress) found.push([approach, firstFree]);
    }
    return found;
  }

  /** After how many ticks of walking an attack might still be worth trying, as far as the trunk can tell. */
  #longestWalk(lastPress: number): number {
    const bout = this.#bout;
    const repertoire = this.#repertoire;
    const { firstFree, lastHit, end } = this.trunk;
    // Walking may change when a later hit lands, and all after it.
    if (bout.isWaiting(end) || lastHit >= firstFree) return LONGEST_WALK;
    const cursor = bout.fork(this.trunk.after(firstFree - 1));
    let longest = 0;
    for (let waited = 1; longest < LONGEST_WALK && firstFree + waited <= lastPress; waited++) {
      if (!bout.advance(cursor, repertoire.rest)) break;
      const presses = repertoire.pressesFor(bout.match.startable(cursor.state, bout.player));
      const walked = Math.min(waited, LONGEST_WALK);
      if (this.#sieve.screen(presses, cursor, this.#previous, null, walked).length > 0) longest = walked;
    }
    return longest;
  }

  /** Whether an approach has done what it does from standing. In mid-move, a jump's key may mean something else. */
  #isAsMeant(approached: Cursor, { liftOff }: Approach): boolean {
    if (liftOff === undefined) return true;
    const bout = this.#bout;
    const cursor = bout.fork(approached);
    bout.play(cursor, Array<Word>(liftOff).fill(this.#repertoire.rest));
    return bout.match.view(cursor.state, 'bare').fighters[bout.player].y < 0;
  }

  #isNew(junction: Junction, cursor: Cursor, approach: Approach | null): boolean {
    return this.#previous === null || this.#sieve.isFirstAt(junction, cursor, this.#previous, approach);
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
        const step = this.#attempts.make(lane, tick, press, deadline);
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
      // The richest first, since it makes the others needless.
      yield steps.sort((a, b) => b.reserve - a.reserve);
    }
  }

  /** From point-blank range, an opener needs no approach unless it is done from one. */
  #opensPointBlank(): boolean {
    if (!this.#isOpener) return false;
    const { match, timeline } = this.#bout;
    const [first, second] = match.view(this.anchor.state, 'bare').fighters;
    return Math.abs(first.x - second.x) <= timeline.ruleset.touching(...timeline.setup.characters);
  }
}
