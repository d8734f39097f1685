import { group } from 'd3-array';
import { attacksOf, moveData, type MoveData } from '../../analysis/frame-table';
import type { Proof } from '../../analysis/questions';
import { inquiry, type Inquiry } from '../../analysis/questions/inquiry';
import { isFollowUp } from '../../analysis/questions/layouts';
import type { Findings, Position } from '../../analysis/search';
import type { Action, Character } from '../../game/character';
import type { Work } from '../../lab/combo/work';
import { inTurn } from '../progress';
import { USUAL_EFFORT } from './effort';
import { findInfinites, searching } from './infinites';

/* The checks that have to play a character. Those that only read it are made when its files are read. */

export interface Finding {
  check: 'hitbox' | 'cancel' | 'infinite';
  /** The move at fault; null for an infinite, which may take several. */
  move: string | null;
  message: string;
  proof?: Proof;
}

export interface Balance {
  findings: Finding[];
  /** False if the search for infinites had to stop early. */
  complete: boolean;
  progress: number;
}

/** For one pair of moves, which seldom takes a hundredth of it. */
const CANCEL_EFFORT = 5000;

const canHit = ({ activeSpans }: MoveData): boolean => activeSpans.length > 0;

/** A follow-up finds nobody there when the moves before it knock down, which is no fault of its own. */
const standsAlone = (character: Character, actions: Action[]): boolean =>
  actions.some((action) => !isFollowUp(character, action));

function* checkHitboxes(character: Character, findings: Finding[]): Work<void> {
  for (const [move, actions] of group(attacksOf(character), ({ move }) => move)) {
    const rows = actions.map((action) => moveData(character, action));
    yield;
    if (!standsAlone(character, actions) || !rows.some(canHit) || rows.some(({ hits }) => hits > 0)) continue;
    const fault = `${move} (${actions[0].notation}) has a hitbox that can never connect`;
    findings.push({
      check: 'hitbox',
      move,
      message: `${fault}: it misses an opponent in front at every distance, on the ground or jumping`,
    });
  }
}

const hasCombo = ({ combos }: Findings): boolean => combos.length > 0;

/** A move, and a place where it lands. */
interface Start {
  first: Action;
  position: Position;
}

/** Near, in the corner and far, each with and without a counter hit. */
function* startsOf(character: Character, firsts: Action[]): Work<Start[]> {
  const counter = character.ruleset.roomFields.some(({ key }) => key === 'counter');
  const starts: Start[] = [];
  for (const first of firsts) {
    const distance = moveData(character, first).distance ?? undefined;
    const places = [{ distance }, { corner: true }, { distance: character.ruleset.stage.apart }];
    for (const position of [...places, ...(counter ? places.map((place) => ({ ...place, counter })) : [])]) {
      const alone = yield* searching(character, position, { starter: [first] }, CANCEL_EFFORT, hasCombo);
      if (hasCombo(alone)) starts.push({ first, position });
    }
  }
  return starts;
}

/** False too if no search gives an answer. */
function* neverCombos(character: Character, starts: Start[], seconds: Action[]): Work<boolean> {
  let wasTried = false;
  for (const { first, position } of starts) {
    for (const second of seconds) {
      const both = yield* searching(
        character,
        position,
        { starter: [first, second] },
        CANCEL_EFFORT,
        hasCombo,
      );
      if (hasCombo(both)) return false;
      wasTried ||= both.complete;
    }
  }
  return wasTried;
}

/** A cancel into a dash, a throw or a move that does not hit is not meant to combo. */
function* checkCancels(character: Character, findings: Finding[]): Work<void> {
  const landing = attacksOf(character).filter((action) => moveData(character, action).hits > 0);
  const byMove = group(landing, ({ move }) => move);
  for (const [move, firsts] of byMove) {
    if (!standsAlone(character, firsts)) continue;
    let starts: Start[] | undefined;
    for (const next of new Set(firsts.flatMap(({ cancels }) => cancels))) {
      const seconds = byMove.get(next)?.filter(({ traits }) => traits.guard !== 'throw') ?? [];
      if (seconds.length === 0) continue;
      starts ??= yield* startsOf(character, firsts);
      if (!(yield* neverCombos(character, starts, seconds))) continue;
      const notation = `${firsts[0].notation} > ${seconds[0].notation}`;
      const message = `the cancel from ${move} into ${next} (${notation}) never combos, at mid-stage or in the corner`;
      findings.push({ check: 'cancel', move, message });
    }
  }
}

/** Plays a character against itself, looking for what its author is unlikely to have meant. */
export function checkBalance(character: Character, effort = USUAL_EFFORT): Inquiry<Balance> {
  const balance: Balance = { findings: [], complete: true, progress: 0 };
  const { findings } = balance;
  function* checkInfinites(): Work<void> {
    const { found, complete } = yield* findInfinites(character, effort);
    balance.complete = complete;
    for (const { loop, corner, proof } of found) {
      const message = `an infinite combo${corner ? ' in the corner' : ''}: ${loop}, repeated`;
      findings.push({ check: 'infinite', move: null, message, proof });
    }
  }
  const checks = [checkHitboxes, checkCancels].map((check) => () => check(character, findings));
  return inquiry(balance, inTurn(balance, [...checks, checkInfinites]));
}
