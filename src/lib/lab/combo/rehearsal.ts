import type { Action, Character } from '../../game/character';
import { BUTTONS, DOWN, faced, LEFT, NEUTRAL, RIGHT, UP, type Input } from '../../game/input';
import { LIMITS } from '../../game/limits';
import { InputError } from '../../game/problem';
import type { Match } from '../../game/ruleset';
import type { Setup } from '../../game/setup';
import { LONGEST_WAIT } from '../advantage';
import type { Step } from '../notation';
import { placed, providing } from '../places';
import { isHitstop, matchOf } from '../play';
import { chargeOf, coreOf, jumpInputOf, repeat } from './inputs';
import { routeAt, type Route } from './route';

/** A step may wait this long after the fighter is free, for a falling opponent or the end of a jump. */
const LONGEST_PAUSE_SECONDS = 1.5;

/** How long a projectile is followed. */
const LONGEST_FLIGHT_SECONDS = 10;

/** A motion of more inputs than this may have to begin before the press of the move that it cancels. */
const SHORT_MOTION = 3;

/** More than two fighters and a dozen objects ask for. */
const LOAD_A_TICK = 1000;

/** Searches give up well before this, unless one try alone runs past it. */
const MOST_SPENT = (2 * LIMITS.takeLoad) / LOAD_A_TICK;

/** What follows from a route if nothing more is pressed. All are ticks of the take. */
export interface Outlook {
  /** The first on which the fighter can act. */
  free: number;
  /** The first on which the opponent can, after the last hit; null if nothing hits, or it never comes. */
  recovers: number | null;
  /** The first from which nothing can add to the combo: `recovers`, or sooner where the opponent lies untouchable. */
  closes: number;
  /** Those on which the last move hits before the fighter is free. */
  contacts: number[];
  hitstop: Set<number>;
}

const hasBody = (match: Match, state: unknown): boolean =>
  match.view(state, 'boxes').fighters[1].boxes.some(({ kind }) => kind === 'hurt');

/** Whether an action comes out and ends without ever being able to hit. */
function isHarmless(setup: Setup, action: Action): boolean {
  const { stage } = setup.characters[0].ruleset;
  const alone = placed(setup, { spot: 'right', apart: (stage.maxX - stage.minX) / 2 });
  const match = matchOf(providing(alone, action.needs));
  const state = match.start();
  for (const input of action.inputs) match.step(state, input, NEUTRAL);
  if (match.started(state, 0) !== action) return false;
  for (let load = 0; load < LONGEST_WAIT * LOAD_A_TICK && match.phase(state, 0) !== 'active';) {
    if (match.canAct(state, 0)) return true;
    load += Math.max(match.load(state), LOAD_A_TICK);
    match.step(state, NEUTRAL, NEUTRAL);
  }
  return false;
}

/** The simulation that a combo's timings are tried on. The opponent holds nothing, but for the jump of an anti-air. */
export class Rehearsal {
  readonly match: Match;
  readonly character: Character;
  readonly steps: readonly Step[];
  readonly longestPause: number;
  readonly longestFlight: number;
  /** For each step, the charge that it and later steps need, which is held whenever nothing else is. */
  readonly rests: Input[] = [];
  /** For each step, its motion and press. The press keeps as much of a later charge as gives the same move. */
  readonly cores: Input[][] = [];
  /** The ticks before the first step, in which to prepare later ones. */
  readonly warmUp: number;
  /** How many ticks have been played in all. A crowded one counts for several. */
  spent = 0;

  readonly #theyJumpOn: number | null;

  /** A combo that `isUnderWay` is taken up from a player's own attempt, and needs no preparing. */
  constructor(setup: Setup, steps: readonly Step[], { isUnderWay = false } = {}) {
    this.match = matchOf(setup);
    this.character = setup.characters[0];
    const { tickRate } = this.character.ruleset;
    this.longestPause = tickRate * LONGEST_PAUSE_SECONDS;
    this.longestFlight = tickRate * LONGEST_FLIGHT_SECONDS;
    // Nobody expects a teleport, or the leap before a follow-up, to hit.
    const harmless = [...new Set(steps.map(({ action }) => action))].filter((action) =>
      isHarmless(setup, action),
    );
    this.steps = steps.map((step) => (harmless.includes(step.action) ? { ...step, isHarmless: true } : step));

    const charge = Math.max(...steps.map(({ action }) => chargeOf(action).ticks));
    let later = NEUTRAL;
    for (const [index, { action }] of [...steps.entries()].reverse()) {
      this.cores[index] = this.#charging(action, later);
      later = this.rests[index] = chargeOf(action).held | this.#heldBefore(action, later, charge);
    }
    const motion = steps[1]?.joint === 'cancel' ? coreOf(steps[1].action).length : 0;
    this.warmUp = Math.max(motion > SHORT_MOTION ? motion : 0, later ? charge : 0);
    this.#theyJumpOn = !isUnderWay && steps.some(({ antiAir }) => antiAir) ? this.warmUp + 1 : null;
  }

  start(): Route {
    return routeAt(this.match.start(), 0);
  }

  theirs(tick: number): Input {
    return tick === this.#theyJumpOn ? jumpInputOf(this.character) : NEUTRAL;
  }

  /** Plays `tick` on the state from the tick before it. */
  play(state: unknown, tick: number, input: Input): void {
    this.spent += Math.ceil(this.match.load(state) / LOAD_A_TICK);
    if (this.spent > MOST_SPENT)
      throw new InputError('These moves fill the stage with too many objects to be timed.');
    this.match.step(state, faced(input, this.match.forward(state, 0)), this.theirs(tick));
  }

  outlook(route: Route): Outlook {
    const { match } = this;
    const state = match.copy(route.state);
    const move = route.moves.at(-1)?.action.move;
    const outlook: Outlook = { free: 0, recovers: null, closes: Infinity, contacts: [], hitstop: new Set() };
    let isStunned = route.hits > 0;
    for (let tick = route.tick + 1; tick <= route.tick + LONGEST_WAIT; tick++) {
      for (const contact of match.contacts(state)) {
        if (!outlook.free && contact.move === move) outlook.contacts.push(tick - 1);
        [isStunned, outlook.recovers, outlook.closes] = [true, null, Infinity];
      }
      if (match.canAct(state, 0)) outlook.free ||= tick;
      if (isStunned && match.canAct(state, 1)) outlook.recovers ??= tick;
      if (isStunned && !outlook.recovers) {
        const isLying = match.phase(state, 1) === 'knockdown' && match.isInvulnerable(state, 1);
        if (!isLying) outlook.closes = Infinity;
        else if (outlook.closes === Infinity && !hasBody(match, state)) outlook.closes = tick;
      }
      const isSettled = (!isStunned || outlook.recovers) && !match.hasProjectile(state, 0);
      if (outlook.free && (isSettled || tick > outlook.free + this.longestFlight)) break;
      this.play(state, tick, NEUTRAL);
      if (isHitstop(match, state)) outlook.hitstop.add(tick);
    }
    outlook.free ||= route.tick + LONGEST_WAIT;
    outlook.closes = Math.min(outlook.closes, outlook.recovers ?? Infinity);
    return outlook;
  }

  #startedBy(inputs: readonly Input[]): Action | null {
    const state = this.match.start();
    for (const input of inputs) this.play(state, 0, input);
    return this.match.started(state, 0);
  }

  /** As much of a later charge as can be held before an action. Back would make `6P` into `[4]6P`. */
  #heldBefore(action: Action, charge: Input, ticks: number): Input {
    const keepsAction = (held: Input): boolean =>
      (this.#startedBy([...repeat(held, ticks), ...action.inputs]) ?? action) === action;
    return charge && ([charge, charge & DOWN].find(keepsAction) ?? NEUTRAL);
  }

  #charging(action: Action, charge: Input): Input[] {
    const core = coreOf(action);
    const press = core.at(-1)!;
    if (charge === NEUTRAL || !(press & BUTTONS)) return core;
    const free = charge & ~(press & RIGHT ? LEFT : NEUTRAL) & ~(press & UP ? DOWN : NEUTRAL);
    const keepsAction = (held: Input): boolean =>
      this.#startedBy(action.inputs.with(-1, press | held)) === action;
    return core.with(-1, press | ([free, free & LEFT, free & DOWN].find(keepsAction) ?? NEUTRAL));
  }
}
