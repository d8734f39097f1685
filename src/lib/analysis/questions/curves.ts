import type { Action, Character } from '../../game/character';
import { NEUTRAL, RIGHT } from '../../game/input';
import type { Pair } from '../../game/player';
import { frameTable, moveData } from '../frame-table';
import { distancesFor } from '../search';
import { landings } from './attempt';
import type { Exchange, Proof } from './exchange';
import { inquiry, type Inquiry } from './inquiry';
import { isFollowUp, isImmediate } from './layouts';
import { open, stage, type Reception } from './opening';
import { blockedOnRising, meatyTimings, riseAfter, standingBy, walkingOn } from './rise';

/** One landing of a move. */
export interface Sample {
  /** A starting distance in pixels, or an active tick counted from 1. */
  at: number;
  reception: Reception;
  advantage: number;
  proof: Proof;
}

export interface Curves {
  byDistance: Sample[];
  /** For each active tick that could be made to land first. */
  byTick: Sample[];
  progress: number;
}

interface Probe {
  distance: number;
  advantage: number | null;
}

const RECEPTIONS: readonly Reception[] = ['hit', 'block'];
const DISTANCES_TRIED = 32;
const KNOCKDOWNS_TRIED = 3;
/** How far outside the move's reach an opponent starts to walk into it, in pixels. */
const LONGEST_WALK = 400;
const LONGEST_JUMP_SECONDS = 2;

/** One move's advantage under every condition that changes it. */
class Survey {
  readonly found: Curves = { byDistance: [], byTick: [], progress: 0 };
  readonly #characters: Pair<Character>;
  readonly #action: Action;
  readonly #figures: ReturnType<typeof moveData>;

  constructor(characters: Pair<Character>, action: Action) {
    this.#characters = characters;
    this.#action = action;
    this.#figures = moveData(characters[0], action, characters[1]);
  }

  *work(): Generator<void> {
    if (this.#figures.startup === null) return;
    yield* this.#sweepDistances();
    // A projectile has no active ticks of its owner's to land on.
    if (this.#figures.reach === null) return;
    if (isImmediate(this.#action)) {
      yield* this.#landMeaty();
      yield* this.#walkIn();
    } else if (!isFollowUp(this.#characters[0], this.#action)) yield* this.#varyPress();
  }

  /** The first blow of the exchange's last move, and what that move leaves. */
  #sample(exchange: Exchange): Sample | null {
    const move = exchange.settle().moves[0].at(-1);
    const blow = move && exchange.blows.find(({ tick, attacker }) => tick >= move.tick && attacker === 0);
    const advantage = blow && move.action === this.#action ? exchange.advantage() : null;
    if (!move || !blow || advantage === null) return null;
    const at = exchange.ticksBetween(move.tick, blow.tick) - this.#figures.startup! + 1;
    return { at, reception: blow.result, advantage, proof: exchange.proof(blow.tick) };
  }

  /** The first landing on each tick stays, except that a deeper jump-in takes the place of a higher one. */
  #note(sample: Sample | null): void {
    if (!sample || this.#figures.reach === null) return;
    const { byTick } = this.found;
    const known = byTick.findIndex(({ at, reception }) => at === sample.at && reception === sample.reception);
    if (known < 0) byTick.push(sample);
    else if (!isImmediate(this.#action) && sample.advantage > byTick[known].advantage) byTick[known] = sample;
  }

  #isCovered(reception: Reception): boolean {
    const ticks = this.#figures.activeSpans.reduce((sum, { from, to }) => sum + to - from + 1, 0);
    return this.found.byTick.filter((sample) => sample.reception === reception).length >= ticks;
  }

  /** The advantage from one distance; null if it does not land that way. */
  #tryFrom(distance: number, reception: Reception): number | null {
    const opening = open(this.#characters, this.#action, reception, { distance });
    const sample = opening && this.#sample(opening.exchange);
    if (sample?.reception !== reception) return null;
    this.found.byDistance.push({ ...sample, at: distance });
    this.#note(sample);
    return sample.advantage;
  }

  /** Finds to the pixel where the advantage changes between two distances. */
  *#refine(reception: Reception, near: Probe, far: Probe): Generator<void> {
    if (near.advantage === far.advantage || far.distance - near.distance < 2) return;
    const distance = Math.round((near.distance + far.distance) / 2);
    const middle = { distance, advantage: this.#tryFrom(distance, reception) };
    yield;
    yield* this.#refine(reception, near, middle);
    yield* this.#refine(reception, middle, far);
  }

  *#sweepDistances(): Generator<void> {
    const { least, most } = distancesFor(this.#characters);
    const { reach } = this.#figures;
    const distances = new Set(
      Array.from({ length: DISTANCES_TRIED + 1 }, (_, index) =>
        Math.round(least + (((reach ?? most) - least) * index) / DISTANCES_TRIED),
      ),
    );
    for (const reception of RECEPTIONS) {
      let near: Probe | undefined;
      for (const distance of distances) {
        const far = { distance, advantage: this.#tryFrom(distance, reception) };
        // A projectile's advantage changes all the way across the stage.
        if (near && reach !== null) yield* this.#refine(reception, near, far);
        near = far;
        this.found.progress += 1 / 4 / distances.size;
        yield;
      }
    }
  }

  /** A rising opponent can be met on any active tick, and can block it. */
  *#landMeaty(): Generator<void> {
    const knockdowns = frameTable(...this.#characters)
      .filter(({ knockdown, onHit }) => knockdown && onHit !== null)
      .sort((a, b) => b.onHit! - a.onHit!);
    for (const { action } of knockdowns.slice(0, KNOCKDOWNS_TRIED)) {
      const opening = open(this.#characters, action, 'hit', { cornered: 'defender' });
      const rise = opening && riseAfter(opening);
      const start = opening && rise && standingBy(opening, rise);
      for (const approach of start ? [start, walkingOn(start, rise)] : []) {
        if (RECEPTIONS.every((reception) => this.#isCovered(reception))) return;
        for (const landed of meatyTimings(approach, this.#action, rise!, approach.ready, Infinity)) {
          const blocked = blockedOnRising(landed, rise!);
          this.#note(this.#sample(landed.exchange));
          this.#note(blocked && this.#sample(blocked));
          yield;
        }
      }
    }
  }

  /** An opponent who walks into a late active tick is holding forward, so this gives hits only. */
  *#walkIn(): Generator<void> {
    const { reach, activeSpans } = this.#figures;
    for (
      let distance = reach! + 1;
      distance <= reach! + LONGEST_WALK && !this.#isCovered('hit');
      distance++
    ) {
      const staged = stage(this.#characters, this.#action, 'hit', { distance });
      if (!staged) return;
      const inputs = Array.from({ length: staged.begins + activeSpans.at(-1)!.to }, (_, index) =>
        index + 1 < staged.begins ? NEUTRAL : RIGHT,
      );
      this.#note(this.#sample(staged.exchange.varied(1, { inputs })));
      yield;
    }
  }

  /** An earlier press in a jump or a run lands on a later active tick. */
  *#varyPress(): Generator<void> {
    const to = LONGEST_JUMP_SECONDS * this.#characters[0].ruleset.tickRate;
    for (const reception of RECEPTIONS) {
      const base = stage(this.#characters, this.#action, reception, {})?.exchange.varied(0, { inputs: [] });
      if (!base) return;
      for (const { exchange } of landings(
        { base, player: 0, action: this.#action, ready: 1 },
        { from: 2, to },
      )) {
        this.#note(this.#sample(exchange));
        yield;
      }
    }
  }
}

/** How one of player 1's moves fares by distance, and by which active tick lands. `move` is its place in the actions. */
export function findCurves(characters: Pair<Character>, { move }: { move: number }): Inquiry<Curves> {
  const survey = new Survey(characters, characters[0].actions[move]);
  return inquiry(survey.found, survey.work());
}
