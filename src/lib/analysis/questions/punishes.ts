import type { Action, Character } from '../../game/character';
import { DOWN, LEFT, NEUTRAL } from '../../game/input';
import type { Pair } from '../../game/player';
import { isCharged } from '../../lab/combo/approaches';
import { attacksOf } from '../frame-table';
import { ComboSearch } from '../search';
import { allLandings, damageFrom, keepsPast, proofAt, widestWindow } from './attempt';
import type { Aim, Attempt, Landed } from './attempt';
import type { Exchange, Proof } from './exchange';
import { inquiry, named, type Answer, type Inquiry, type Named } from './inquiry';
import { charges, isImmediate, openersOf } from './layouts';
import { describeOpening, open, type Opener, type Opening, type Situation } from './opening';

export interface Punish {
  reply: Named;
  /** On how many ticks the reply can begin. */
  window: number;
  /** How many ticks after the defender's first free one that window opens; below 0 if it cancels the guard. */
  delay: number;
  damage: number;
  /** The tick on which the reply begins in its proof. */
  begins: number;
}

export interface PunishCombo {
  notation: string;
  damage: number;
  hits: number;
  isInfinite: boolean;
  /** Whether the search tried everything that could do better. */
  isBest: boolean;
  proof: Proof;
}

/** One of player 1's moves, blocked by player 2. */
export interface PunishRow extends Opener {
  /** The tick of the last blocked hit, in every proof of the row. */
  blockedAt: number | null;
  /** In the order of the defender's actions. */
  punishes: Punish[];
  /** Absent while the search for it is still to come. */
  combo?: PunishCombo | null;
}

export interface PunishRequest extends Situation {
  /** How many pieces of work each search for the best combo may take. None is made by default. */
  effort?: number;
  /** The moves to block, in turn, by their places in the character's actions. By default, every attack. */
  moves?: number[];
}

function aimFor(action: Action, { exchange: base, begins, blows, free }: Opening): [Attempt, Aim] {
  const deadline = Math.min(free[0] - 1, base.tick);
  const isInTime = ({ exchange, blow }: Landed): boolean =>
    blow.result === 'hit' && blow.tick < exchange.freeAfter(0, begins);
  return [
    { base, player: 1, action, ready: isImmediate(action) ? undefined : free[1] },
    { from: blows.at(-1)!.tick + 1, to: deadline, deadline, accepts: isInTime },
  ];
}

function* punishWith(action: Action, opening: Opening): Generator<void, Punish | null> {
  const { exchange: base, free } = opening;
  const window = widestWindow(base, yield* allLandings(...aimFor(action, opening)));
  if (!window) return null;
  const [first] = window.timings;
  return {
    reply: named(base.setup.characters[1], action),
    window: window.ticks,
    delay: base.ticksBetween(1, first.begins - 1) - base.ticksBetween(1, Math.min(free[1] - 1, base.tick)),
    damage: damageFrom(first.exchange, 1, first.begins),
    begins: first.begins,
  };
}

/** The same block by a defender who has been holding every charge all along, where that changes nothing. */
function blockedCharging(base: Exchange, tick: number): Exchange {
  const held = base.setup.characters[1].actions
    .filter(isCharged)
    .reduce((all, { inputs }) => all | (inputs[0] & (LEFT | DOWN)), NEUTRAL);
  for (const inputs of held === NEUTRAL ? [] : charges(base, 1, held, tick)) {
    const charging = base.varied(1, { inputs }).playTo(tick);
    if (keepsPast(base, charging, tick + 1)) return charging;
  }
  return base;
}

function* bestCombo(base: Exchange, tick: number, effort: number): Generator<void, PunishCombo | null> {
  const { setup, tracks } = blockedCharging(base, tick).proof(tick);
  const search = new ComboSearch({ take: { setup: base.setup, tracks }, tick, player: 1 }, { count: 1 });
  for (let spent = 0; spent < effort && search.advance(); spent++) yield;
  const { combos, complete } = search.findings();
  if (combos.length === 0) return null;
  const [{ notation, damage, hits, loop, take }] = combos;
  const proof = { setup, tracks: take.tracks, tick };
  return { notation, damage, hits, isInfinite: loop !== null, isBest: complete, proof };
}

/** For each of player 1's moves, what player 2 can land after blocking it and before player 1 can act. */
export function findPunishes(
  characters: Pair<Character>,
  { effort = 0, moves, ...situation }: PunishRequest = {},
): Inquiry<Answer<PunishRow>> {
  const answer: Answer<PunishRow> = { rows: [], progress: 0 };
  const attacks = moves?.map((index) => characters[0].actions[index]) ?? attacksOf(characters[0]);
  const replies = openersOf(characters[1]);
  // The searches take far longer than the rest.
  const share = effort > 0 ? 1 / 4 : 1;

  function* work(): Generator<void> {
    const unsafe: [place: number, Exchange][] = [];
    for (const action of attacks) {
      const opening = open(characters, action, 'block', situation, 1);
      const opener = describeOpening(characters[0], action, 'block', opening);
      const row: PunishRow = { ...opener, blockedAt: opening?.blows.at(-1)!.tick ?? null, punishes: [] };
      // LF2's special moves come out of a guard, so even a move that is plus may be punished.
      const isOpen = opening && opener.outcome === 'lands' && opening.free[0] > row.blockedAt! + 1;
      for (const reply of isOpen ? replies : []) {
        const punish = yield* punishWith(reply, opening!);
        if (punish) row.punishes.push(punish);
        yield;
      }
      const isUnsafe = isOpen && (row.punishes.length > 0 || opening.free[1] < opening.free[0]);
      if (isUnsafe && effort > 0) unsafe.push([answer.rows.length, opening.exchange]);
      else row.combo = null;
      answer.progress = (share * answer.rows.push(row)) / attacks.length;
      yield;
    }
    for (const [place, exchange] of unsafe) {
      const row = answer.rows[place];
      answer.rows[place] = { ...row, combo: yield* bestCombo(exchange, row.blockedAt!, effort) };
      answer.progress += (1 - share) / unsafe.length;
    }
  }
  return inquiry(answer, work());
}

/** The take behind one of the punishes that were found in a situation, after the move `blocked`. */
export function provePunish(
  characters: Pair<Character>,
  situation: Situation,
  blocked: Named,
  { reply, begins }: Punish,
): Proof {
  const opening = open(characters, characters[0].actions[blocked.index], 'block', situation, 1)!;
  return proofAt(begins, ...aimFor(characters[1].actions[reply.index], opening));
}
