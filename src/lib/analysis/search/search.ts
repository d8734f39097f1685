import type { Action } from '../../game/character';
import { leadsInto } from '../../lab/combo/inputs';
import { takeUpTo } from '../../lab/take';
import { Timeline } from '../../lab/timeline';
import { Bout } from './bout';
import { Candidate } from './candidate';
import { Frontier } from './frontier';
import { Joint } from './joint';
import { isRepeat, LoopFinder, type Pause } from './loops';
import { NO_CONSTRAINTS, type Constraints, type Findings, type Origin } from './question';
import { repertoireOf, type Repertoire } from './repertoire';
import type { Tally } from './replay';
import { Shortlist } from './shortlist';
import { Sieve } from './sieve';
import type { Step } from './step';

/** Past this a search is not complete. It keeps notation readable. */
const MOST_ATTACKS = 90;

/** Joints take turns, so that one with seconds to act in does not hold up the first results. */
const JOINTS_AT_ONCE = 4;

const TIMINGS_BESIDE_INFINITE = 12;

/** The attacks of a starter. A follow-up brings the moves that lead to it. */
function attacksIn(starter: readonly Action[], actions: readonly Action[]): Action[] {
  const attacks = starter.filter(({ kind }) => kind !== 'movement');
  if (attacks.length === 0) return [];
  const leads = actions.filter((action) => action.kind !== 'movement' && leadsInto(action, attacks[0]));
  const byLength = new Map(leads.map((action) => [action.inputs.length, action]));
  return [...[...byLength.values()].sort((a, b) => a.inputs.length - b.inputs.length), ...attacks];
}

/**
 * A search for the best combos from an origin. It keeps no time: call `advance` for as long as there is some, and
 * `findings` whenever they are wanted.
 */
export class ComboSearch {
  readonly #constraints: Constraints;
  readonly #bout: Bout;
  readonly #repertoire: Repertoire;
  readonly #shortlist: Shortlist;
  readonly #loops: LoopFinder;
  readonly #frontier = new Frontier();
  readonly #sieve: Sieve;
  readonly #work: Generator<void>;
  #searched = 0;
  #isDone = false;
  #hasSkipped = false;

  /** `timeline` is one whose take agrees with the origin's, to save playing it again. */
  constructor(origin: Origin, constraints: Partial<Constraints> = {}, timeline?: Timeline) {
    const character = origin.take.setup.characters[origin.player];
    const starter = attacksIn(constraints.starter ?? [], character.actions);
    this.#constraints = { ...NO_CONSTRAINTS, ...constraints, starter };
    this.#bout = new Bout(
      origin,
      new Timeline(takeUpTo(origin.take, origin.tick), timeline),
      this.#constraints,
    );
    this.#repertoire = repertoireOf(character);
    this.#shortlist = new Shortlist(this.#constraints);
    this.#sieve = new Sieve(this.#bout, this.#constraints, this.#shortlist);
    this.#loops = new LoopFinder(this.#bout);
    this.#work = this.#run();
  }

  /** Does a small piece of the work, well under a millisecond as a rule. False once there is none left. */
  advance(): boolean {
    this.#isDone ||= this.#work.next().done!;
    return !this.#isDone;
  }

  findings(): Findings {
    return {
      complete: this.#isDone && !this.#hasSkipped && !this.#sieve.hasOverflowed && !this.#bout.wasCrowded,
      combos: this.#shortlist.combos(),
      searched: this.#searched,
      waiting: this.#frontier.size,
    };
  }

  *#run(): Generator<void> {
    yield* this.#branch(this.#jointAfter(null));
    const open: Generator<Pause>[] = [];
    while (open.length > 0 || this.#frontier.size > 0) {
      const step = open.length < JOINTS_AT_ONCE && this.#frontier.take();
      if (step) {
        if (this.#isWorthFollowing(step)) open.push(this.#follow(step));
        continue;
      }
      const work = open.shift()!;
      const { done, value } = work.next();
      if (value === 'keep the turn') open.unshift(work);
      else if (!done) open.push(work);
      yield;
    }
  }

  #isWorthFollowing(step: Step): boolean {
    if (!this.#sieve.isWanted(step)) return false;
    return step.route.followed++ < TIMINGS_BESIDE_INFINITE || !this.#isOutdone();
  }

  *#follow(step: Step): Generator<Pause> {
    const joint = this.#jointAfter(step);
    step.shortcut = null;
    this.#searched++;
    if (yield* this.#weigh(step, joint)) yield* this.#branch(joint);
  }

  /** Offers the combo that ends in the step, and tells whether a longer one could be of interest. */
  *#weigh(step: Step, { anchor, trunk, isWhiff }: Joint): Generator<Pause, boolean> {
    const { maxHits } = this.#constraints;
    const repeats = isRepeat(step);
    // Under a limit on hits every combo that could go on is marked, new loop or not.
    const isWanted = (lap: Step[]): boolean => maxHits < Infinity || this.#shortlist.wantsLoop(lap);
    const lap = repeats && !isWhiff ? yield* this.#loops.find(step, anchor, isWanted) : null;
    if (repeats && this.#isOutdone()) {
      if (lap) this.#offer(step, trunk.end, lap);
      return false;
    }
    if (!isWhiff) this.#offer(step, trunk.end, lap);
    this.#hasSkipped ||= step.depth === MOST_ATTACKS;
    return step.depth < MOST_ATTACKS && step.hits < maxHits;
  }

  /**
   * Nothing does more damage than an infinite. Once there is one, the rest of the search only fills the list: it
   * follows a few timings of each route, and uses a move twice only to look for another loop.
   */
  #isOutdone(): boolean {
    const isOutdone = this.#constraints.maxHits === Infinity && this.#shortlist.hasInfinite;
    this.#hasSkipped ||= isOutdone && this.#constraints.rank !== 'damage';
    return isOutdone;
  }

  #offer(step: Step, tally: Tally, lap: Step[] | null = null): void {
    if (tally.hits > this.#constraints.maxHits || step.depth < this.#constraints.starter.length) return;
    const candidate = new Candidate(this.#bout, step, tally, lap ?? []);
    if (lap) this.#shortlist.offerLoop(candidate);
    if (!lap || this.#constraints.maxHits < Infinity) this.#shortlist.offer(candidate);
  }

  #jointAfter(step: Step | null): Joint {
    return new Joint(this.#bout, this.#repertoire, this.#sieve, step);
  }

  *#branch(joint: Joint): Generator<void> {
    for (const steps of joint.steps()) {
      for (const step of steps) if (this.#sieve.isWanted(step)) this.#take(step);
      yield;
    }
  }

  #take(step: Step): void {
    if (step.key === null) {
      if (step.hasLanded) this.#offer(step, step);
    } else if (this.#sieve.admit(step, this.#frontier.size)) this.#frontier.add(step);
  }
}
