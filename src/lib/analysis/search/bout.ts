import { BUTTONS, DIRECTIONS, faced, NEUTRAL, type Input } from '../../game/input';
import { opponentOf, type Player } from '../../game/player';
import type { Match } from '../../game/ruleset';
import { stepAs } from '../../lab/play';
import type { Timeline } from '../../lab/timeline';
import type { Constraints, Origin } from './question';

/** An input, facing right. Above it are the directions that are held only to build a charge. */
export type Word = number;

const CHARGE_SHIFT = 12;

/** In the units of `Match.load`; several times what the busiest of LF2's own characters comes to. */
const MOST_LOAD = 200_000;

export const charging = (directions: Input): Word => directions << CHARGE_SHIFT;
export const uncharged = (word: Word): Word => word & (DIRECTIONS | BUTTONS);
const inputIn = (word: Word): Input => uncharged(word) | (word >> CHARGE_SHIFT);

/** A state in the course of a combo, and the combo so far. All counts are from the origin. */
export interface Cursor {
  state: unknown;
  tick: number;
  hits: number;
  damage: number;
}

/** One player's attempts at a combo from one origin. It is the judge of what counts as one. */
export class Bout {
  readonly origin: Origin;
  readonly timeline: Timeline;
  readonly match: Match;
  readonly player: Player;
  readonly opponent: Player;
  /** Whether the opponent is free at the origin, and so waits to be hit. Otherwise the first hit has a deadline too. */
  readonly isOpening: boolean;
  /** Whether a combo has been cut short because the stage was too full to play on in good time. */
  wasCrowded = false;
  readonly #state: unknown;
  readonly #constraints: Constraints;

  constructor(origin: Origin, timeline: Timeline, constraints: Constraints) {
    this.origin = origin;
    this.timeline = timeline;
    this.match = timeline.match;
    this.player = origin.player;
    this.opponent = opponentOf(origin.player);
    this.#state = timeline.stateAt(origin.tick);
    this.#constraints = constraints;
    this.isOpening = this.match.canAct(this.#state, this.opponent);
  }

  start(): Cursor {
    return { state: this.match.copy(this.#state), tick: 0, hits: 0, damage: 0 };
  }

  fork({ state, tick, hits, damage }: Cursor): Cursor {
    return { state: this.match.copy(state), tick, hits, damage };
  }

  /** Whether the opponent is still waiting for the first hit. */
  isWaiting({ hits }: Cursor): boolean {
    return hits === 0 && this.isOpening;
  }

  /** The player's input for the next tick, as on screen. */
  mine(state: unknown, word: Word): Input {
    return word === NEUTRAL ? NEUTRAL : faced(inputIn(word), this.match.forward(state, this.player));
  }

  theirs(state: unknown): Input {
    return this.#constraints.escapes ? this.match.escape(state, this.opponent) : NEUTRAL;
  }

  /** Plays one tick. False when the combo cannot go on through it; the cursor's counts are then those it ended with. */
  advance(cursor: Cursor, word: Word): boolean {
    const { match, player, opponent } = this;
    const { state } = cursor;
    if (!this.isWaiting(cursor) && match.canAct(state, opponent)) return false;
    if (match.load(state) > MOST_LOAD) {
      this.wasCrowded = true;
      return false;
    }
    const isGuarding = cursor.hits === 0 && match.phase(state, opponent) === 'blockstun';
    stepAs(match, state, player, this.mine(state, word), this.theirs(state));
    cursor.tick++;

    const contacts = match.contacts(state);
    if (contacts.length === 0) return true;
    const isClean = contacts.every(
      ({ attacker, result, combo }, index) =>
        attacker === player && result === 'hit' && (combo > 1 || cursor.hits + index === 0),
    );
    if (!isClean || isGuarding) return false;
    cursor.hits += contacts.length;
    for (const { damage } of contacts) cursor.damage += damage;
    return true;
  }

  /** Plays `words[from]` up to, but not including, `words[to]`. */
  play(cursor: Cursor, words: readonly Word[], from = 0, to = words.length): boolean {
    for (let index = from; index < to; index++) if (!this.advance(cursor, words[index])) return false;
    return true;
  }

  /** Whether the opponent can be hit no more in this combo. */
  isSpent(cursor: Cursor): boolean {
    return !this.isWaiting(cursor) && this.match.mostDamage(cursor.state, this.player) === null;
  }

  /** How far forward the opponent has been moved since the origin, in whole pixels. */
  carryIn(state: unknown): number {
    const xIn = (each: unknown): number => this.match.view(each, 'bare').fighters[this.opponent].x;
    return Math.round((xIn(state) - xIn(this.#state)) * this.match.forward(this.#state, this.player)) + 0;
  }

  /** Equal for cursors from which the same inputs do the same, given the same reserve. */
  key({ state }: Cursor): string {
    return this.match.key(state, this.player) + this.match.inputKey(state, this.player);
  }

  reserve({ state }: Cursor): number {
    return this.match.reserve(state, this.player);
  }
}
