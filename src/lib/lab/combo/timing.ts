import { NEUTRAL } from '../../game/input';
import type { Match } from '../../game/ruleset';
import { ticksUntilFree } from '../entry';
import type { Span } from '../meter';
import type { Step } from '../notation';
import { approachesTo, isCharged, type Approach } from './approaches';
import { diagnose, type Diagnosis } from './diagnose';
import { attempt, emptyRoute, type Attempt, type Route } from './route';

type Landed = Exclude<Attempt, { outcome: 'absent' }>;

/** One step as it was timed. */
export interface Timing {
  step: Step;
  /** The tick of its last press, which is the tick on which it begins. */
  tick: number;
  /** On how many ticks it could begin with the rest of the combo still possible: its window, without the buffer. */
  window: number;
  /** The ticks on which that press works, buffer and hitstop included. */
  presses: Span;
}

export interface Failure extends Diagnosis {
  /** Which step, from 0. */
  index: number;
  /** The combo up to that step's best try. */
  route: Route;
}

/** A step may wait this long after the fighter is free, for a falling opponent or the end of a jump. */
const LONGEST_WAIT_SECONDS = 1.5;

interface Choice {
  approach: Approach;
  landed: Landed;
}

/** Finds ticks for typed steps by trying them on the simulation, going back when a later step needs it. */
export class ComboTimer {
  /** The furthest that any try has got. */
  failure: Failure | null = null;

  readonly #match: Match;
  readonly #steps: readonly Step[];
  readonly #longestWait: number;
  /** Whether the rest of the combo works from a state, so that timings which meet again are tried once. */
  readonly #known = new Map<string, boolean>();

  constructor(match: Match, steps: readonly Step[], tickRate: number) {
    this.#match = match;
    this.#steps = steps;
    this.#longestWait = tickRate * LONGEST_WAIT_SECONDS;
  }

  /** Null when the combo cannot work; `failure` then says why. */
  time(): { route: Route; timings: Timing[] } | null {
    // Room before the first press for a later step's charge.
    const charge = Math.max(
      0,
      ...this.#steps.slice(1).map(({ action }) => (isCharged(action) ? action.leadIn : 0)),
    );
    let last = this.#wait(charge);
    const timings: Timing[] = [];
    for (const [index, step] of this.#steps.entries()) {
      const choice = this.#choose(last, index);
      if (!choice) return null;
      const window = index > 0 ? this.#window(last, index, choice) : [choice.landed];
      const exact = window.filter(({ begins, press }) => begins === press);
      last = step.delayed ? exact[exact.length >> 1] : choice.landed;
      timings.push({
        step,
        tick: last.begins,
        window: new Set(window.map(({ begins }) => begins)).size,
        presses: { from: window[0].press, to: window.at(-1)!.press },
      });
    }
    return { route: last.route, timings };
  }

  #wait(ticks: number): Landed {
    const route = { ...emptyRoute(this.#match), inputs: Array<number>(ticks).fill(NEUTRAL) };
    for (let tick = 0; tick < ticks; tick++) this.#match.step(route.state, NEUTRAL, NEUTRAL);
    return { outcome: 'lands', route, press: 0, begins: 0, contacts: [] };
  }

  /** The first tick on which the fighter can act again. */
  #freeTick({ inputs, state }: Route): number {
    return (
      inputs.length + 1 + (ticksUntilFree({ match: this.#match, state, player: 0, guarding: false }) ?? 0)
    );
  }

  /** The earliest timing of a step that lands and lets the rest land. */
  #choose(last: Landed, index: number): Choice | null {
    const step = this.#steps[index];
    const { route } = last;
    const free = this.#freeTick(route);
    const previous = this.#steps[index - 1];
    // From a jump, a run or a dash, players write either mark.
    const isLoose =
      previous &&
      (previous.action.kind === 'movement' || (previous.action.leadIn > 0 && !isCharged(previous.action)));
    const hitsDone = last.contacts.filter((tick) => tick < free).at((previous?.hits ?? 0) - 1) ?? 0;
    const from = step.joint === 'link' && !isLoose ? free : Math.max(route.inputs.length, hitsDone) + 1;
    const to =
      step.joint === 'cancel' && !isLoose ? free - 1 : free + step.action.inputs.length + this.#longestWait;

    let firstTry: Attempt = { outcome: 'absent' };
    let hasLanded = false;
    for (const approach of approachesTo(step.action, route.inputs, free)) {
      for (let press = from; press <= to; press++) {
        const tried = attempt(this.#match, route, step, approach(press));
        if (tried.outcome === 'absent' || tried.begins !== press) continue;
        if (firstTry.outcome === 'absent') firstTry = tried;
        hasLanded ||= tried.outcome === 'lands';
        if (this.#works(tried, index)) return { approach, landed: tried };
        // Once the opponent has recovered, later is no better.
        if (route.hits > 0 && this.#match.canAct(tried.route.state, 1)) break;
      }
    }
    if (!hasLanded) this.#noteFailure(route, index, firstTry);
    return null;
  }

  #works(tried: Landed, index: number): boolean {
    if (tried.outcome !== 'lands') return false;
    if (index + 1 === this.#steps.length) return true;
    const key = `${index} ${this.#match.key(tried.route.state)}`;
    let works = this.#known.get(key);
    if (works === undefined) {
      works = this.#choose(tried, index + 1) !== null;
      // A charge depends on inputs that the key leaves out, so its failure says nothing of other timings.
      if (works || !isCharged(this.#steps[index + 1].action)) this.#known.set(key, works);
    }
    return works;
  }

  /** Every working press next to the chosen one, in order. */
  #window(last: Landed, index: number, { approach, landed }: Choice): Landed[] {
    const step = this.#steps[index];
    const window = [landed];
    const pressAt = (press: number): Attempt => attempt(this.#match, last.route, step, approach(press));
    for (let press = landed.begins - 1; press > last.route.inputs.length; press--) {
      const tried = pressAt(press);
      if (tried.outcome === 'absent' || !this.#works(tried, index)) break;
      window.unshift(tried);
    }
    for (let press = landed.begins + 1; press <= landed.begins + this.#longestWait; press++) {
      const tried = pressAt(press);
      if (tried.outcome === 'absent' || !this.#works(tried, index)) break;
      window.push(tried);
    }
    return window;
  }

  #noteFailure(before: Route, index: number, tried: Attempt): void {
    if (this.failure && this.failure.index > index) return;
    const diagnosis = diagnose(this.#match, before, this.#steps[index], tried);
    if (this.failure?.index === index && this.failure.miss <= diagnosis.miss) return;
    this.failure = { ...diagnosis, index, route: tried.outcome === 'absent' ? before : tried.route };
  }
}
