import { NEUTRAL } from '../../game/input';
import { bothPlayers, type Pair } from '../../game/player';
import { InputError } from '../../game/problem';
import type { Contact, Match } from '../../game/ruleset';
import type { Setup } from '../../game/setup';
import type { Work } from '../../lab/combo/work';
import { parseNotation } from '../../lab/notation';
import { performing, type Performance } from '../../lab/perform';
import { matchOf } from '../../lab/play';
import { recastTake } from '../../lab/recast';
import { inputOf, lengthOf, type Take } from '../../lab/take';

/** How a take ends for one player: what they have landed, and how they are left. */
export interface Ending {
  hits: number;
  blocked: number;
  damage: number;
  longestCombo: number;
  health: number;
  x: number;
  y: number;
  z: number;
}

export interface ReplayChange {
  /** The first tick that differs. */
  tick: number;
  before: Pair<Ending>;
  after: Pair<Ending>;
}

/** `failure` says why the combo does not work, and is null when it does. */
export interface TrialOutcome {
  hits: number;
  damage: number;
  failure: string | null;
}

export interface TrialChange {
  /** The first tick on which the old version's timing plays differently; null if there is none. */
  tick: number | null;
  before: TrialOutcome;
  after: TrialOutcome;
}

const TICKS_A_PIECE = 64;

/** One take being played, and what a viewer has seen of it. */
class Showing {
  readonly #take: Take;
  readonly #match: Match;
  readonly #state: unknown;
  readonly #landed = bothPlayers(() => ({ hits: 0, blocked: 0, damage: 0, longestCombo: 0 }));

  constructor(take: Take) {
    this.#take = take;
    this.#match = matchOf(take.setup);
    this.#state = this.#match.start();
  }

  step(tick: number): void {
    const [first, second] = this.#take.tracks.map((track) => inputOf(track[tick - 1] ?? NEUTRAL));
    this.#match.step(this.#state, first, second);
    for (const contact of this.#match.contacts(this.#state)) this.#count(contact);
  }

  get ending(): Pair<Ending> {
    const { fighters } = this.#match.view(this.#state);
    return bothPlayers((player) => {
      const { health, x, y, z } = fighters[player];
      const [across, up, deep] = [x, y, z].map((pixels) => Math.round(pixels) || 0);
      return { ...this.#landed[player], health: health.value, x: across, y: up, z: deep };
    });
  }

  /** Equal for two ticks that look alike on the stage and the frame meter. */
  get look(): string {
    return JSON.stringify([this.ending, bothPlayers((player) => this.#match.phase(this.#state, player))]);
  }

  #count({ attacker, result, damage, combo }: Contact): void {
    const landed = this.#landed[attacker];
    landed.damage += damage;
    landed[result === 'hit' ? 'hits' : 'blocked']++;
    if (result === 'hit') landed.longestCombo = Math.max(landed.longestCombo, combo);
  }
}

/** Plays the same inputs on both versions. Null if they never differ. */
function* playBoth(takes: Pair<Take>): Work<ReplayChange | null> {
  const [before, after] = takes.map((take) => new Showing(take));
  let parted = 0;
  for (let tick = 1; tick <= lengthOf(takes[0]); tick++) {
    before.step(tick);
    after.step(tick);
    if (!parted && before.look !== after.look) parted = tick;
    if (tick % TICKS_A_PIECE === 0) yield;
  }
  return parted ? { tick: parted, before: before.ending, after: after.ending } : null;
}

/** Null if it ends as it did, whatever happens on the way. */
export function* compareReplay(takes: Pair<Take>): Work<ReplayChange | null> {
  const change = yield* playBoth(takes);
  return change && JSON.stringify(change.before) !== JSON.stringify(change.after) ? change : null;
}

function* attempt(notation: string, setup: Setup): Work<TrialOutcome & { take: Take | null }> {
  let performance: Performance;
  try {
    performance = yield* performing(setup, parseNotation(notation, setup.characters[0]));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { hits: 0, damage: 0, failure: error.message, take: null };
  }
  const { hits, damage, failure, take } = performance;
  return { hits, damage, failure: failure && failure.reason, take };
}

/** A trial is timed anew for each version, as a player would. Null if it gives what it did. */
export function* compareTrial(notation: string, setups: Pair<Setup>): Work<TrialChange | null> {
  const { take, ...before } = yield* attempt(notation, setups[0]);
  const { hits, damage, failure } = yield* attempt(notation, setups[1]);
  const isAlike =
    failure === null && before.failure === null && hits === before.hits && damage === before.damage;
  if (isAlike || (failure !== null && before.failure !== null)) return null;
  const played = take && (yield* playBoth([take, recastTake(take, setups[1].characters)]));
  return { tick: played && played.tick, before, after: { hits, damage, failure } };
}
