import type { Action, Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { moveData } from '../frame-table';
import { measure } from '../measure';
import { widestWindow, type Landed } from './attempt';
import type { Proof } from './exchange';
import { inquiry, named, type Inquiry, type Named } from './inquiry';
import { isImmediate, openersOf, repliesOf } from './layouts';
import { describeOpening, open, type Opener, type Situation } from './opening';
import { approachesFrom, blockedOnRising, meatyTimings, riseAfter, standingBy, walkingOn } from './rise';
import type { Approach, Rise } from './rise';
import { replyWith, type Reply } from './verdict';

/** An attack that lands on the first tick on which a risen opponent can be hit. */
export interface Meaty {
  attack: Named;
  /** What follows the knockdown: `66, (5P), 5K`. */
  notation: string;
  /** Null when the steps keep time by themselves. Otherwise the player has to wait or walk, and press in a window. */
  manual: { way: 'wait' | 'walk'; ticks: number; window: number } | null;
  /** For a jump-in, the tick of the jump on which to press. */
  pressTick: number | null;
  /** Which of its ticks lands, counting the first active one as 1. */
  activeTick: number;
  onHit: number | null;
  knockdown: boolean;
  onBlock: number | null;
  proof: Proof;
  blockProof: Proof | null;
  /** Null if no reversal was chosen, or it cannot begin. */
  reversal: Reply | null;
}

export interface Wakeup {
  knockdown: Opener;
  /** For how many ticks the opponent can act before they can be hit; null if the move does not knock down here. */
  protection: number | null;
  meaties: Meaty[];
  /** Meaty jump-ins that the reversal cannot hit. */
  safeJumps: Meaty[];
  progress: number;
}

export interface WakeupRequest extends Situation {
  /** By their places in each character's actions. */
  knockdown: number;
  reversal?: number;
}

/** For each attack, of the set-ups that keep their own time. */
const MOST_SHOWN = 2;

/** The reversal that a player would fear: the fastest that starts invulnerable, or else the fastest. */
export function likeliestReversal(defender: Character, attacker: Character): Action | undefined {
  const rows = repliesOf(defender)
    .map((action) => moveData(defender, action, attacker))
    .filter(({ startup, damage, kind }) => startup !== null && damage !== null && kind !== 'throw')
    .sort((a, b) => a.startup! - b.startup!);
  return (rows.find(({ invulnerable }) => /^1\b/.test(invulnerable ?? '')) ?? rows.at(0))?.action;
}

/** Finds the set-ups after one knockdown. */
class Planner {
  readonly #characters: Pair<Character>;
  readonly #rise: Rise;
  readonly #reversal: Action | undefined;

  constructor(characters: Pair<Character>, rise: Rise, reversal: Action | undefined) {
    this.#characters = characters;
    this.#rise = rise;
    this.#reversal = reversal;
  }

  /** The attack on the first free tick after the approach. */
  prompt(approach: Approach, action: Action): Meaty | null {
    const [landed] = meatyTimings(approach, action, this.#rise, approach.ready, approach.ready);
    return landed ? this.#describe(approach.steps, action, landed, null) : null;
  }

  /** The attack after standing or walking for a while, shown on the latest active tick that can land. */
  timed(approach: Approach, action: Action, way: 'wait' | 'walk'): Meaty | null {
    const { exchange, ready, steps } = approach;
    const window = widestWindow(exchange, meatyTimings(approach, action, this.#rise, ready, Infinity));
    if (!window) return null;
    const [landed] = window.timings;
    return this.#describe(steps, action, landed, { way, ticks: landed.begins - ready, window: window.ticks });
  }

  /** A jump on the approach's first free tick, with the latest press that is meaty and safe. */
  safeJump(approach: Approach, action: Action): Meaty | null {
    const { exposed } = this.#rise;
    const { activeSpans } = this.#figuresOf(action);
    if (activeSpans.length === 0) return null;
    const [from, to] = [exposed - activeSpans.at(-1)!.to + 1, exposed - activeSpans[0].from + 1];
    for (const landed of [...meatyTimings(approach, action, this.#rise, from, to)].reverse()) {
      const verdict = this.#reply(landed)?.verdict;
      if (verdict === undefined || verdict === 'wins' || verdict === 'trades') continue;
      const xAt = (tick: number): number =>
        landed.exchange.match.view(landed.exchange.stateAt(tick), 'bare').fighters[0].x;
      const isNeutral = xAt(approach.ready - 1) === xAt(landed.begins - 1);
      const prefix = isNeutral && action.notation.startsWith('j') ? '8' : '';
      const pressTick = landed.begins - approach.ready + 1;
      return { ...this.#describe(approach.steps, action, landed, null, prefix), pressTick };
    }
    return null;
  }

  /** The first stretch of waits after which the jump is safe. */
  *timedSafeJump(start: Approach, action: Action): Generator<void, Meaty | null> {
    let first: Meaty | null = null;
    for (let ready = start.ready; ready < this.#rise.exposed; ready++) {
      const found = this.safeJump({ ...start, ready }, action);
      if (first && !found) break;
      first ??= found && { ...found, manual: { way: 'wait', ticks: ready - start.ready, window: 0 } };
      if (first) first.manual!.window++;
      yield;
    }
    return first;
  }

  #figuresOf(action: Action): ReturnType<typeof moveData> {
    return moveData(this.#characters[0], action, this.#characters[1]);
  }

  #reply({ exchange }: Landed): Reply | null {
    const { wakes, exposed } = this.#rise;
    return this.#reversal ? replyWith(exchange, this.#reversal, wakes, exposed) : null;
  }

  #describe(steps: string[], action: Action, landed: Landed, manual: Meaty['manual'], prefix = ''): Meaty {
    const { exchange, begins, blow } = landed;
    const blocked = blockedOnRising(landed, this.#rise);
    const timing = manual ? { wait: 'dl.', walk: 'walk ' }[manual.way] : '';
    return {
      attack: named(this.#characters[0], action),
      notation: [...steps, timing + prefix + action.notation].join(', '),
      manual,
      pressTick: null,
      activeTick: exchange.ticksBetween(begins, blow.tick) - (this.#figuresOf(action).startup ?? 1) + 1,
      onHit: exchange.settle().advantage(),
      knockdown: exchange.knocksDown(),
      onBlock: blocked && blocked.advantage(),
      proof: exchange.proof(blow.tick),
      blockProof: blocked && blocked.proof(blow.tick),
      reversal: this.#reply(landed),
    };
  }
}

/** Keeps each attack's best few: the latest active ticks, and of equals the first found, which is the simplest. */
function shortlist(list: Meaty[], found: Meaty | null, isBetter: (a: Meaty, b: Meaty) => boolean): void {
  if (!found) return;
  const rivals = list.filter(({ attack }) => attack.index === found.attack.index);
  // The first stays, being the simplest of all.
  if (rivals.length < MOST_SHOWN) list.push(found);
  else if (rivals.every((rival) => isBetter(found, rival))) list[list.indexOf(rivals.at(-1)!)] = found;
}

function jumpInsOf(characters: Pair<Character>): Action[] {
  return openersOf(characters[0]).filter(
    (action) => !isImmediate(action) && measure(characters[0], action, characters[1]).timing?.startsInAir,
  );
}

function* search(found: Wakeup, start: Approach, rise: Rise, reversal: Action | undefined): Generator<void> {
  const { characters } = start.exchange.setup;
  const planner = new Planner(characters, rise, reversal);
  const attacks = repliesOf(characters[0]);
  const airAttacks = jumpInsOf(characters);
  const jumpIns = reversal ? airAttacks : [];
  const approaches: Approach[] = [];
  for (const approach of approachesFrom(start, rise)) {
    if (approach) approaches.push(approach);
    yield;
  }

  for (const [index, approach] of approaches.entries()) {
    for (const action of attacks) {
      shortlist(found.meaties, planner.prompt(approach, action), (a, b) => a.activeTick > b.activeTick);
      yield;
    }
    for (const action of jumpIns) {
      shortlist(found.safeJumps, planner.safeJump(approach, action), () => false);
      yield;
    }
    found.progress = index / (approaches.length + 1);
  }

  const dashes = approaches.filter(({ steps }) => steps.length <= 1 && !steps[0]?.startsWith('('));
  const footwork = dashes.flatMap((approach) => [
    ['wait', approach] as const,
    ['walk', walkingOn(approach, rise)] as const,
  ]);
  for (const action of openersOf(characters[0]).filter((each) => !airAttacks.includes(each))) {
    for (const [way, approach] of footwork) {
      const meaty = planner.timed(approach, action, way);
      yield;
      if (!meaty) continue;
      // With no wait, it is among those that keep their own time.
      if (meaty.manual!.ticks > 0) found.meaties.push(meaty);
      break;
    }
  }
  for (const action of jumpIns) {
    const jump = yield* planner.timedSafeJump(start, action);
    if (jump && jump.manual!.ticks > 0) found.safeJumps.push(jump);
  }
}

/** What player 1 can do to player 2 as they rise from one knockdown. */
export function findWakeups(
  characters: Pair<Character>,
  { knockdown, reversal, ...situation }: WakeupRequest,
): Inquiry<Wakeup> {
  const action = characters[0].actions[knockdown];
  const opening = open(characters, action, 'hit', situation);
  const rise = opening && riseAfter(opening);
  const start = opening && rise && standingBy(opening, rise);
  const found: Wakeup = {
    knockdown: describeOpening(characters[0], action, 'hit', opening),
    protection: rise && rise.exposed - rise.wakes,
    meaties: [],
    safeJumps: [],
    progress: 0,
  };
  const reply = reversal === undefined ? undefined : characters[1].actions[reversal];
  return inquiry(found, start ? search(found, start, rise, reply) : [].values());
}
