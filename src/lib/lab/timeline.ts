import type { Action } from '../game/character';
import { NEUTRAL, type Input } from '../game/input';
import { bothPlayers, PLAYERS, type Pair, type Player } from '../game/player';
import type { Contact, Match, Ruleset } from '../game/ruleset';
import type { Setup } from '../game/setup';
import { measureAdvantage, type Advantage } from './advantage';
import { readCell, type Cell } from './cell';
import { upTo, type Timed } from './events';
import { matchOf } from './play';
import { inputOf, lengthOf, sharedTicks, type Take } from './take';

/** A seek replays at most this many ticks from the snapshot before it. */
export const SNAPSHOT_TICKS = 64;

/** An edit near the end of a long take plays the rest again, which then needs no second copy of the whole. */
const HEADROOM = 1.125;

export interface Hit extends Contact, Timed {
  /** The damage of the combo so far, this hit included. */
  comboDamage: number;
}

export interface MoveStart extends Timed {
  action: Action;
}

export interface InputChange extends Timed {
  input: Input;
}

/** A hit belongs to one past, so timelines that share the hit share its figure. */
const advantages = new WeakMap<Hit, Advantage | null>();

/** A take, played: the state at any tick, and what happened along the way. Tick 0 is the setup. */
export class Timeline {
  readonly setup: Setup;
  readonly ruleset: Ruleset;
  readonly match: Match;
  /** Blocked contacts too. */
  readonly hits: Hit[] = [];
  readonly moves: Pair<MoveStart[]> = [[], []];
  readonly inputChanges: Pair<InputChange[]> = [[], []];

  #length = 0;
  #end: unknown;
  #snapshots: unknown[];
  #words: Pair<Uint16Array> = [new Uint16Array(), new Uint16Array()];
  #cells: Pair<Uint8Array> = [new Uint8Array(), new Uint8Array()];

  /** `earlier` is a timeline whose work is reused for as long as its take agrees with this one. */
  constructor(take: Take, earlier?: Timeline) {
    this.setup = take.setup;
    this.ruleset = take.setup.characters[0].ruleset;
    const shared = earlier ? sharedTicks(earlier.take, take) : -1;
    if (earlier && shared >= 0) {
      this.match = earlier.match;
      this.#length = shared;
      this.#end = earlier.stateAt(shared);
      this.#snapshots = earlier.#snapshots.slice(0, Math.floor(shared / SNAPSHOT_TICKS) + 1);
      this.#words = earlier.#words;
      this.#cells = earlier.#cells;
      this.hits = upTo(earlier.hits, shared);
      this.moves = bothPlayers((player) => upTo(earlier.moves[player], shared));
      this.inputChanges = bothPlayers((player) => upTo(earlier.inputChanges[player], shared));
    } else {
      this.match = matchOf(take.setup);
      this.#end = this.match.start();
      this.#snapshots = [this.match.copy(this.#end)];
    }
    this.#reserve(Math.ceil(lengthOf(take) * HEADROOM) + SNAPSHOT_TICKS);
    const [first, second] = take.tracks;
    for (let index = this.#length; index < first.length; index++) this.append(first[index], second[index]);
  }

  get length(): number {
    return this.#length;
  }

  /** Whether nothing was ever held. */
  get isBlank(): boolean {
    return this.inputChanges.every((changes) => changes.every(({ input }) => input === NEUTRAL));
  }

  /** Later appends leave it as it is. */
  get take(): Take {
    return {
      setup: this.setup,
      tracks: bothPlayers((player) => this.#words[player].subarray(0, this.#length)),
    };
  }

  /** The state after the last tick. It changes with each append, and is not the caller's to step. */
  get end(): unknown {
    return this.#end;
  }

  wordAt(player: Player, tick: number): number {
    return this.#words[player][tick - 1];
  }

  cellAt(player: Player, tick: number): Cell {
    return this.#cells[player][tick - 1];
  }

  /** The state after a tick, as a copy of the caller's own. */
  stateAt(tick: number): unknown {
    const snapshot = Math.floor(tick / SNAPSHOT_TICKS);
    const state = this.match.copy(this.#snapshots[snapshot]);
    for (let next = snapshot * SNAPSHOT_TICKS + 1; next <= tick; next++) this.replay(state, next);
    return state;
  }

  /** Plays one recorded tick on the state from the tick before it. */
  replay(state: unknown, tick: number): void {
    this.match.step(state, inputOf(this.wordAt(0, tick)), inputOf(this.wordAt(1, tick)));
  }

  advantageOf(hit: Hit): Advantage | null {
    if (!advantages.has(hit)) advantages.set(hit, measureAdvantage(this.match, this.stateAt(hit.tick), hit));
    return advantages.get(hit)!;
  }

  append(first: number, second: number): void {
    if (this.#length === this.#words[0].length) this.#reserve(2 * this.#length);
    const tick = ++this.#length;
    this.#words[0][tick - 1] = first;
    this.#words[1][tick - 1] = second;
    this.replay(this.#end, tick);

    for (const player of PLAYERS) this.#logFighter(player, tick);
    for (const contact of this.match.contacts(this.#end)) this.#logHit(contact, tick);
    if (tick % SNAPSHOT_TICKS === 0) this.#snapshots.push(this.match.copy(this.#end));
  }

  /** Appends a tick, with the words named from one player's side. */
  appendAs(player: Player, mine: number, theirs: number): void {
    if (player === 0) this.append(mine, theirs);
    else this.append(theirs, mine);
  }

  #logFighter(player: Player, tick: number): void {
    this.#cells[player][tick - 1] = readCell(this.match, this.#end, player);
    const action = this.match.started(this.#end, player);
    if (action) this.moves[player].push({ tick, action });
    const input = inputOf(this.wordAt(player, tick));
    if (input !== this.inputChanges[player].at(-1)?.input) this.inputChanges[player].push({ tick, input });
  }

  #logHit(contact: Contact, tick: number): void {
    const before =
      contact.combo > 1 ? this.hits.findLast((hit) => hit.attacker === contact.attacker) : undefined;
    const damageBefore = before?.result === 'hit' ? before.comboDamage : 0;
    this.hits.push({ ...contact, tick, comboDamage: damageBefore + contact.damage });
  }

  /** Moves to fresh arrays, so that takes already handed out are never written to. */
  #reserve(ticks: number): void {
    const [words, cells] = [this.#words, this.#cells];
    this.#words = bothPlayers(() => new Uint16Array(ticks));
    this.#cells = bothPlayers(() => new Uint8Array(ticks));
    for (const player of PLAYERS) {
      this.#words[player].set(words[player].subarray(0, this.#length));
      this.#cells[player].set(cells[player].subarray(0, this.#length));
    }
  }
}
