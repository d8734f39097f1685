import { BUTTONS, faced, NEUTRAL, UP, type Input } from '../game/input';
import { LIMITS } from '../game/limits';
import type { Pair } from '../game/player';
import type { Contact, Match } from '../game/ruleset';
import type { Setup } from '../game/setup';
import { guarded } from '../lab/guard';
import { BY_DUMMY, type Take } from '../lab/take';
import { roomFor, type Room, type Staging } from './staging';

/** A press may be read a little late, as when the lead-in's hit has frozen the fighter. */
const LATEST_START = 20;

/** How long a projectile is followed once its owner is free. */
const FLIGHT_SECONDS = 6;

/** Ticks of delay between the drills that a room keeps paused. */
const PAUSE_EVERY = 8;

/** The tick of the move's last input. */
const dueTick = ({ action, wait, delay }: Staging): number => wait + delay + action.inputs.length;

class Overload extends Error {}

/** Data that fills the stage would take hours to play out. Null if one of the work's drills came to that. */
export function unlessOverloaded<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof Overload) return null;
    throw error;
  }
}

/** One staging, played a tick at a time. */
export class Drill {
  readonly setup: Setup;
  readonly match: Match;
  readonly state: unknown;
  /** The tick of the move that was just played, hitstop left out; 0 before it begins. */
  moveTick = 0;
  /** Whether a move of the lead-in has met the opponent. */
  leadInLanded = false;
  /** What this move landed on the tick just played. */
  contacts: readonly Contact[] = [];

  readonly #staging: Staging;
  readonly #words: Pair<number[]>;
  /** The moves of the lead-in, whose projectiles may still be in flight. */
  readonly #earlier: Set<string>;
  #hasBeenActive = false;
  #flightLeft: number;
  #load = 0;

  /** `from` has played some ticks, all of them before the move and as this drill would. */
  private constructor(staging: Staging, { setup, match }: Room, from?: Drill) {
    this.#staging = staging;
    this.setup = setup;
    this.match = match;
    this.state = from ? match.copy(from.state) : match.start();
    this.#words = from ? [from.#words[0].slice(), from.#words[1].slice()] : [[], []];
    this.#earlier = new Set(from && from.#earlier);
    this.#flightLeft = FLIGHT_SECONDS * staging.characters[0].ruleset.tickRate;
    this.leadInLanded = from?.leadInLanded ?? false;
  }

  /** Played up to the move's first tick; null if the move does not come out. */
  static begin(staging: Staging): Drill | null {
    const room = roomFor(staging);
    const drill = (staging.delay > 0 && Drill.#resume(staging, room)) || new Drill(staging, room);
    const due = dueTick(staging);
    drill.#playTo(due - 1);
    while (drill.#words[0].length < due + LATEST_START) {
      drill.#play();
      const started = drill.match.started(drill.state, 0);
      if (started) drill.moveTick = 1;
      drill.#observe();
      if (started) return started === staging.action ? drill : null;
    }
    return null;
  }

  /** An air attack is tried after every delay, and all those tries share the jump. */
  static #resume(staging: Staging, room: Room): Drill | undefined {
    const { action, stance, wait, delay, walkIn, guarding } = staging;
    const key = `${stance} ${wait} ${guarding}`;
    const paused = room.paused.get(key);
    // Most distances are tried only once, which would not repay the copies.
    if (!paused) return void room.paused.set(key, []);

    const leadIn = wait + action.leadIn;
    const shared = Math.min(leadIn + delay, walkIn ? dueTick(staging) + walkIn.from - 2 : Infinity);
    const place = Math.floor((shared - leadIn) / PAUSE_EVERY);
    while (paused.length <= place) {
      const next = new Drill(staging, room, paused.at(-1));
      next.#playTo(leadIn + paused.length * PAUSE_EVERY);
      paused.push(next);
    }
    return new Drill(staging, room, paused[place]);
  }

  /** For ticks before the move's own. */
  #playTo(tick: number): void {
    while (this.#words[0].length < tick) {
      this.#play();
      this.#observe();
      const started = this.match.started(this.state, 0);
      if (started) this.#earlier.add(started.move);
    }
  }

  step(): void {
    this.#play();
    this.#observe();
    if (!this.isFrozen) this.moveTick++;
  }

  /** Plays a tick unless the move is spent, and tells whether it is still worth watching. */
  follow(): boolean {
    if (this.isSpent) return false;
    if (this.match.canAct(this.state, 0) || this.isFrozen) this.#flightLeft--;
    this.step();
    return this.moveTick <= this.#staging.patience && this.#flightLeft > 0;
  }

  get isFrozen(): boolean {
    return this.match.isFrozen(this.state, 0);
  }

  /** A throw has landed once it holds the opponent, though its contact may only come as it lets go. */
  get hasLanded(): boolean {
    return this.contacts.length > 0 || this.match.phase(this.state, 1) === 'grabbed';
  }

  /** Whether the move is over, and nothing that it let loose can still hit. */
  get isSpent(): boolean {
    return this.match.canAct(this.state, 0) && !this.match.hasProjectile(this.state, 0);
  }

  get take(): Take {
    return {
      setup: this.setup,
      tracks: [Uint16Array.from(this.#words[0]), Uint16Array.from(this.#words[1])],
    };
  }

  #isLeadIn({ projectile, move }: Contact): boolean {
    if (this.moveTick === 0) return true;
    if (!projectile || this.#earlier.size === 0) return false;
    // A move may lead in to itself, and then only the time tells their projectiles apart.
    return move === this.#staging.action.move ? !this.#hasBeenActive : this.#earlier.has(move);
  }

  #observe(): void {
    this.#hasBeenActive ||= this.moveTick > 0 && this.match.phase(this.state, 0) === 'active';
    const contacts = this.match.contacts(this.state);
    this.contacts = contacts.length > 0 ? contacts.filter((contact) => this.#isOwn(contact)) : contacts;
    this.leadInLanded ||= contacts.length > 0 && contacts.some((contact) => this.#isLeadIn(contact));
  }

  #isOwn(contact: Contact): boolean {
    return contact.attacker === 0 && !this.#isLeadIn(contact);
  }

  #attack(index: number): Input {
    const { action, wait, delay } = this.#staging;
    const at = index - wait;
    if (at >= action.leadIn && at < action.leadIn + delay) return NEUTRAL;
    return action.inputs[at < action.leadIn ? at : at - delay] ?? NEUTRAL;
  }

  #stance(index: number): Input {
    const { characters, stance, walkIn } = this.#staging;
    if (walkIn) {
      const moveTick = index + 2 - dueTick(this.#staging);
      if (moveTick >= walkIn.from && moveTick <= walkIn.to) return UP;
    }
    const { inputs } = characters[0].ruleset.stances[stance];
    return faced(inputs[index % inputs.length], this.match.forward(this.state, 1));
  }

  #play(): void {
    const { match, state } = this;
    const index = this.#words[0].length;
    this.#load += match.load(state);
    if (this.#load > LIMITS.lookAheadLoad) throw new Overload('A move fills the stage with too many boxes.');
    const attack = this.#attack(index);
    const held = this.#stance(index);
    // Guarding plays every tick twice, so it waits until there may be something to guard against.
    const guards =
      this.#staging.guarding &&
      ((attack & BUTTONS) !== 0 || ((this.moveTick > 0 || this.#earlier.size > 0) && !this.isSpent));
    const defence = guards ? guarded(match, state, 1, held, attack) : held;
    match.step(state, attack, defence);
    this.#words[0].push(attack);
    this.#words[1].push(defence | BY_DUMMY);
  }
}
