import type { Action, Character } from '../game/character';
import { BUTTONS, faced, NEUTRAL, UP, type Input } from '../game/input';
import type { Pair } from '../game/player';
import type { Contact, Match } from '../game/ruleset';
import { keepFitting } from '../game/settings';
import type { Setup } from '../game/setup';
import { LONGEST_WAIT } from '../lab/advantage';
import { guarded } from '../lab/guard';
import type { Span } from '../lab/meter';
import { providing, setupOf } from '../lab/places';
import { matchOf } from '../lab/play';
import { BY_DUMMY, type Take } from '../lab/take';

interface Room {
  setup: Setup;
  match: Match;
}

/** How one move is put to the test: player 1 performs it facing right, and player 2 takes it. */
export interface Staging {
  characters: Pair<Character>;
  action: Action;
  /** Between the pivots, before anyone moves. */
  distance: number;
  /** One of the ruleset's stances, which the opponent holds throughout. */
  stance: number;
  /** Ticks that the opponent is given to crouch or jump first. */
  wait: number;
  /** Ticks added between the lead-in and the move, so that an air attack comes later in its jump. */
  delay: number;
  /** On a stage with depth, the opponent may wait out of line, and walk in during these ticks of the move. */
  walkIn: Span | null;
  guarding: boolean;
  counter: boolean;
  /** Whether the opponent's back is to the wall. */
  cornered: boolean;
  /** The most ticks to wait for the move to land, and then for both fighters to recover. */
  patience: number;
  /** Shared by all the stagings of one move, most of which differ only in their inputs. */
  rooms: Map<string, Room>;
}

/** A press may be read a little late, as when the lead-in's hit has frozen the fighter. */
const LATEST_START = 20;

/** The attacker starts a quarter of the way across, so that no wall stops a rush or adds to pushback. */
const ROOM_AHEAD = 3 / 4;

/** How far out of line that opponent waits, and how near to it they come, in pixels. */
export const OUT_OF_LINE = { from: 40, to: 10 };

export const plainStaging = (characters: Pair<Character>, action: Action): Staging => ({
  characters,
  action,
  distance: characters[0].ruleset.touching(...characters),
  stance: 0,
  wait: 0,
  delay: 0,
  walkIn: null,
  guarding: false,
  counter: false,
  cornered: false,
  patience: LONGEST_WAIT,
  rooms: new Map(),
});

export function stageWidth({ characters }: Staging): number {
  const { minX, maxX } = characters[0].ruleset.stage;
  return maxX - minX;
}

/** The same move, with the opponent out of the way. */
export const atAir = (staging: Staging): Staging => ({
  ...staging,
  distance: stageWidth(staging) * ROOM_AHEAD,
  guarding: false,
  cornered: false,
});

function setupFor(staging: Staging): Setup {
  const { characters, action, distance, counter, cornered, walkIn } = staging;
  const { stage, roomFields } = characters[0].ruleset;
  const x = stage.maxX - (cornered ? distance : Math.max(distance, stageWidth(staging) * ROOM_AHEAD));
  const room = setupOf(characters);
  const [attacker, defender] = room.starts;
  // A knockout or armour would leave no figure on hit, and neither is the move's own doing.
  const settings = keepFitting(roomFields, { survive: true, ...(counter && { counter }) });
  const unarmoured = keepFitting(characters[1].startFields, { armour: false });
  const z = defender.z + (walkIn ? OUT_OF_LINE.from : 0);
  const starts: Setup['starts'] = [
    { ...attacker, x },
    { ...defender, x: x + distance, z, settings: unarmoured },
  ];
  return providing({ ...room, starts, settings }, action.needs);
}

function roomFor(staging: Staging): Room {
  const { rooms, distance, counter, cornered, walkIn } = staging;
  const key = `${distance} ${counter} ${cornered} ${walkIn !== null}`;
  if (!rooms.has(key)) {
    const setup = setupFor(staging);
    rooms.set(key, { setup, match: matchOf(setup) });
  }
  return rooms.get(key)!;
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

  readonly #staging: Staging;
  readonly #words: Pair<number[]> = [[], []];
  /** The moves of the lead-in, whose projectiles may still be in flight. */
  readonly #earlier = new Set<string>();
  #hasBeenActive = false;

  constructor(staging: Staging) {
    this.#staging = staging;
    ({ setup: this.setup, match: this.match } = roomFor(staging));
    this.state = this.match.start();
  }

  /** Plays up to the move's first tick, and tells whether it came out. */
  begin(): boolean {
    const { action, wait, delay } = this.#staging;
    const due = wait + delay + action.inputs.length;
    for (let tick = 1; tick <= due + LATEST_START; tick++) {
      this.#play();
      const started = this.match.started(this.state, 0);
      if (started && tick >= due) {
        this.moveTick = 1;
        this.#observe();
        return started === action;
      }
      this.#observe();
      if (started) this.#earlier.add(started.move);
    }
    return false;
  }

  step(): void {
    this.#play();
    this.#observe();
    if (!this.isFrozen) this.moveTick++;
  }

  get isFrozen(): boolean {
    return this.match.isFrozen(this.state, 0);
  }

  /** What this move landed on the tick just played. */
  get contacts(): Contact[] {
    return this.match.contacts(this.state).filter(this.#isOwn);
  }

  get contact(): Contact | undefined {
    return this.match.contacts(this.state).find(this.#isOwn);
  }

  /** A throw has landed once it holds the opponent, though its contact may only come as it lets go. */
  get hasLanded(): boolean {
    return this.contact !== undefined || this.match.phase(this.state, 1) === 'grabbed';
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
    for (const contact of this.match.contacts(this.state)) this.leadInLanded ||= this.#isLeadIn(contact);
  }

  readonly #isOwn = (contact: Contact): boolean => contact.attacker === 0 && !this.#isLeadIn(contact);

  #attack(index: number): Input {
    const { action, wait, delay } = this.#staging;
    const at = index - wait;
    if (at >= action.leadIn && at < action.leadIn + delay) return NEUTRAL;
    return action.inputs[at < action.leadIn ? at : at - delay] ?? NEUTRAL;
  }

  #stance(index: number): Input {
    const { characters, action, stance, wait, delay, walkIn } = this.#staging;
    const moveTick = index + 2 - (wait + delay + action.inputs.length);
    if (walkIn && moveTick >= walkIn.from && moveTick <= walkIn.to) return UP;
    const { inputs } = characters[0].ruleset.stances[stance];
    return faced(inputs[index % inputs.length], this.match.forward(this.state, 1));
  }

  #play(): void {
    const { match, state } = this;
    const index = this.#words[0].length;
    const attack = this.#attack(index);
    const held = this.#stance(index);
    // Guarding plays every tick twice, so it waits until there may be something to guard against.
    const isThreatened =
      (attack & BUTTONS) !== 0 || ((this.moveTick > 0 || this.#earlier.size > 0) && !this.isSpent);
    const defence = this.#staging.guarding && isThreatened ? guarded(match, state, 1, held, attack) : held;
    match.step(state, attack, defence);
    this.#words[0].push(attack);
    this.#words[1].push(defence | BY_DUMMY);
  }
}
