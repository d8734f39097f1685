import type { Action } from '../../game/character';
import { BUTTONS, faced, NEUTRAL, type Input } from '../../game/input';
import { bothPlayers, opponentOf, PLAYERS, type Pair, type Player } from '../../game/player';
import type { Contact, Match } from '../../game/ruleset';
import type { Setup } from '../../game/setup';
import { LONGEST_WAIT, measureAdvantage } from '../../lab/advantage';
import { guarded } from '../../lab/guard';
import { contactOn, isHitstop, matchOf } from '../../lab/play';
import type { Track } from '../../lab/take';
import { moveData } from '../frame-table';

/** What one player means to do. */
export interface Plan {
  /** Facing right, from tick 1. */
  inputs: readonly Input[];
  /** From this tick on the player blocks whatever can be blocked, except while pressing a button. */
  guardsFrom: number;
}

export interface Begun {
  tick: number;
  action: Action;
}

/** An attack reaching the other fighter. */
export interface Blow {
  tick: number;
  attacker: Player;
  move: string;
  result: Contact['result'];
  /** Null for a grab, whose damage comes as a later blow. */
  contact: Contact | null;
}

/** A take as plain data, without its characters, and the tick to open it on. */
export interface Proof {
  setup: Omit<Setup, 'characters'>;
  tracks: Pair<Track>;
  tick: number;
}

interface Played {
  first: Input;
  second: Input;
  /** A bit for each player. */
  couldAct: number;
  /** Ticks so far, hitstop left out. */
  clock: number;
}

/** How long to follow a projectile, or a move that loops, once nothing else is happening. */
const PATIENCE_SECONDS = 6;

/** How many ticks two plans are sure to play alike. */
function sharedBy(a: Plan, b: Plan): number {
  const length = Math.max(a.inputs.length, b.inputs.length);
  let ticks = 0;
  while (ticks < length && (a.inputs[ticks] ?? NEUTRAL) === (b.inputs[ticks] ?? NEUTRAL)) ticks++;
  const guards = a.guardsFrom === b.guardsFrom ? Infinity : Math.min(a.guardsFrom, b.guardsFrom) - 1;
  return Math.min(ticks < length ? ticks : Infinity, guards);
}

/** Two plans, played against each other as far as anyone has asked. A variation replays only what differs. */
export class Exchange {
  readonly setup: Setup;
  readonly match: Match;
  readonly plans: Pair<Plan>;
  readonly moves: Pair<Begun[]>;
  readonly blows: Blow[];

  /** After the last tick played. */
  #state: unknown;
  /** The ticks since the origin's. */
  readonly #played: Played[] = [];
  #tick: number;
  #clock: number;
  readonly #origin: { parent: Exchange; tick: number } | null;
  #states: Map<number, unknown> | undefined;

  constructor(setup: Setup, plans: Pair<Plan>, origin: { parent: Exchange; tick: number } | null = null) {
    const past = <T extends { tick: number }>(events: T[] = []): T[] =>
      events.filter(({ tick }) => tick <= origin!.tick);
    this.setup = setup;
    this.plans = plans;
    this.#origin = origin;
    this.match = origin?.parent.match ?? matchOf(setup);
    this.#state = origin ? this.match.copy(origin.parent.stateAt(origin.tick)) : this.match.start();
    this.moves = bothPlayers((player) => past(origin?.parent.moves[player]));
    this.blows = past(origin?.parent.blows);
    this.#tick = origin?.tick ?? 0;
    this.#clock = origin ? origin.parent.#clockAt(origin.tick) : 0;
  }

  get tick(): number {
    return this.#tick;
  }

  /** The same exchange with a change to one player's plan. */
  varied(player: Player, change: Partial<Plan>): Exchange {
    const plans: Pair<Plan> = [...this.plans];
    plans[player] = { ...plans[player], ...change };
    const tick = Math.min(sharedBy(this.plans[player], plans[player]), this.tick);
    return new Exchange(this.setup, plans, { parent: this, tick });
  }

  playTo(tick: number): this {
    while (this.tick < tick) this.#step();
    return this;
  }

  /** False if it gave up waiting. */
  playUntil(isDone: () => boolean): boolean {
    const patience = PATIENCE_SECONDS * this.setup.characters[0].ruleset.tickRate;
    for (let waited = 0; !isDone(); waited++) {
      if (waited > LONGEST_WAIT || (waited > patience && PLAYERS.every((each) => this.#isStalled(each))))
        return false;
      this.#step();
    }
    return true;
  }

  /** Plays on until both plans have run out and nothing more can come of them. */
  settle(): this {
    this.playTo(Math.max(...this.plans.map(({ inputs }) => inputs.length)));
    this.playUntil(() => this.isIdle(0) && this.isIdle(1));
    return this;
  }

  /** Whether the player is free, and nothing that they let loose can still hit. */
  isIdle(player: Player): boolean {
    return this.match.canAct(this.#state, player) && !this.match.hasProjectile(this.#state, player);
  }

  /** The state after a tick. It is kept for other callers, so it must not be played on. */
  stateAt(tick: number): unknown {
    const { match } = this;
    if (this.#origin && tick <= this.#origin.tick) return this.#origin.parent.stateAt(tick);
    const states = (this.#states ??= new Map());
    if (states.has(tick)) return states.get(tick);
    this.playTo(tick);
    const first = this.#origin?.tick ?? 0;
    let known = tick;
    while (known > first && !states.has(known)) known--;
    const state = known === 0 ? match.start() : match.copy(this.stateAt(known));
    for (let next = known + 1; next <= tick; next++) {
      const played = this.#at(next);
      match.step(state, played.first, played.second);
    }
    states.set(tick, state);
    return state;
  }

  /** How many ticks there are from one to another, both included and hitstop left out. */
  ticksBetween(from: number, to: number): number {
    this.playTo(to);
    return this.#clockAt(to) - this.#clockAt(from - 1);
  }

  /** The first tick after the given one on which the player could act, as far as play has got; Infinity for none. */
  freeAfter(player: Player, tick: number): number {
    for (let next = tick + 1; next <= this.tick; next++)
      if (this.#at(next).couldAct & (1 << player)) return next;
    return this.match.canAct(this.#state, player) ? this.tick + 1 : Infinity;
  }

  /** What the last blow leaves its attacker. */
  advantage(): number | null {
    const last = this.blows.findLast(({ contact }) => contact !== null);
    return (last && measureAdvantage(this.match, this.stateAt(last.tick), last.contact!)?.ticks) ?? null;
  }

  /** Whether player 2's last stun is a knockdown that they rise from. */
  knocksDown(): boolean {
    const last = this.blows.findLast(({ attacker }) => attacker === 0);
    const free = last ? this.freeAfter(1, last.tick) : Infinity;
    return free < Infinity && this.match.phase(this.stateAt(free - 1), 1) === 'knockdown';
  }

  /** The whole exchange, opening on a tick. */
  proof(tick: number): Proof {
    const { starts, settings, objects, seed } = this.settle().setup;
    const played = Array.from({ length: this.tick }, (_, index) => this.#at(index + 1));
    const tracks: Pair<Track> = [
      Uint16Array.from(played, ({ first }) => first),
      Uint16Array.from(played, ({ second }) => second),
    ];
    return { setup: { starts, settings, objects, seed }, tracks, tick };
  }

  #at(tick: number): Played {
    const first = this.#origin?.tick ?? 0;
    return tick > first ? this.#played[tick - first - 1] : this.#origin!.parent.#at(tick);
  }

  #clockAt(tick: number): number {
    return tick > 0 ? this.#at(tick).clock : 0;
  }

  /** Free, or in a move that only another press would end. */
  #isStalled(player: Player): boolean {
    if (this.match.canAct(this.#state, player)) return true;
    const { characters } = this.setup;
    const last = this.moves[player].at(-1);
    return !!last && moveData(characters[player], last.action, characters[opponentOf(player)]).total === null;
  }

  #inputOf(player: Player): Input {
    return faced(this.plans[player].inputs[this.tick] ?? NEUTRAL, this.match.forward(this.#state, player));
  }

  #mayGuard(player: Player, mine: Input, theirs: Input): boolean {
    if (this.tick + 1 < this.plans[player].guardsFrom || mine & BUTTONS) return false;
    if (!(theirs & BUTTONS) && this.isIdle(opponentOf(player))) return false;
    const phase = this.match.phase(this.#state, player);
    const isReady = phase === 'free' || phase === 'blockstun' || this.match.canAct(this.#state, player);
    return isReady || this.blows.at(-1)?.tick === this.tick;
  }

  /** Guarding looks ahead on copies, so a tick is first played without it, and again only if it brought a hit. */
  #play(): Played {
    const { match } = this;
    let first = this.#inputOf(0);
    let second = this.#inputOf(1);
    const couldAct = Number(match.canAct(this.#state, 0)) | (Number(match.canAct(this.#state, 1)) << 1);
    const firstGuards = this.#mayGuard(0, first, second);
    const secondGuards = this.#mayGuard(1, second, first);
    match.step(this.#state, first, second);
    if ((firstGuards && this.#isHit(0)) || (secondGuards && this.#isHit(1))) {
      const state = (this.#state = match.copy(this.stateAt(this.tick)));
      if (firstGuards) first = guarded(match, state, 0, first, second);
      if (this.#mayGuard(1, second, first)) second = guarded(match, state, 1, second, first);
      match.step(state, first, second);
    }
    if (!isHitstop(match, this.#state)) this.#clock++;
    return { first, second, couldAct, clock: this.#clock };
  }

  #isHit(player: Player): boolean {
    return contactOn(this.match, this.#state, player)?.result === 'hit';
  }

  #isHeld(player: Player): boolean {
    return this.match.phase(this.#state, player) === 'grabbed';
  }

  #step(): void {
    const wasHeld = [this.#isHeld(0), this.#isHeld(1)];
    this.#played.push(this.#play());
    this.#tick++;

    const { match } = this;
    const state = this.#state;
    for (const player of PLAYERS) {
      if (!wasHeld[player] && this.#isHeld(player)) this.#noteGrab(opponentOf(player));
      const action = match.started(state, player);
      if (action) this.moves[player].push({ tick: this.tick, action });
    }
    for (const contact of match.contacts(state)) {
      const { attacker, move, result } = contact;
      this.blows.push({ tick: this.tick, attacker, move, result, contact: { ...contact } });
    }
  }

  /** A throw's victim shows as held only from the tick after the grab. */
  #noteGrab(attacker: Player): void {
    const tick = this.tick - 1;
    if (this.blows.some((blow) => blow.tick === tick && blow.attacker === attacker)) return;
    const move = this.moves[attacker].at(-1)?.action.move ?? '';
    this.blows.push({ tick, attacker, move, result: 'hit', contact: null });
  }
}
