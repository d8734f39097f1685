import type { Action, Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { attacksOf } from '../frame-table';
import {
  allLandings,
  damageFrom,
  proofAt,
  widestWindow,
  type Aim,
  type Attempt,
  type Landed,
} from './attempt';
import type { Proof } from './exchange';
import { named, rowByRow, type Answer, type Inquiry, type Named } from './inquiry';
import { isFollowUp, isImmediate, optionsOf } from './layouts';
import { describeOpening, open, type Opener, type Opening, type Situation } from './opening';

/** Whether a move waits for the one before it to recover, or interrupts it. */
export type Joint = (typeof JOINTS)[number];
const JOINTS = ['cancel', 'link'] as const;

/** Two moves that combo. */
export interface Link {
  next: Named;
  joint: Joint;
  /** `5K, 6P` or `6P > 236P`. */
  notation: string;
  /** On how many ticks the second can begin. */
  window: number;
  /** Of both. */
  damage: number;
  /** The tick on which the second begins in its proof. */
  begins: number;
}

export interface LinkRow extends Opener {
  knockdown: boolean;
  /** In the order of the character's actions. A pair may be here as a cancel and as a link. */
  links: Link[];
}

export const joined = (first: string, joint: Joint, second: string): string =>
  `${first}${joint === 'link' ? ', ' : ' > '}${second}`;

/** Of some timings in order, those that let all of the first move's hits land, if any do. */
export function afterLastHit(timings: Landed[], { blows }: Opening): Landed[] {
  const late = timings.filter(({ begins }) => begins > blows.at(-1)!.tick);
  return late.length > 0 ? late : timings;
}

function isCombo({ exchange, blow }: Landed): boolean {
  const before = exchange.blows.findLast(({ attacker, tick }) => attacker === 0 && tick < blow.tick)!;
  const counts = blow.contact === null || blow.contact.combo > 1;
  return blow.result === 'hit' && counts && blow.tick < exchange.freeAfter(1, before.tick);
}

/** The last tick after which the opponent might still be hit again. */
function lastChance({ exchange, blows, free }: Opening): number {
  const last = Math.min(free[1] - 1, exchange.tick);
  let tick = blows.at(-1)!.tick;
  while (tick < last && exchange.match.mostDamage(exchange.stateAt(tick), 0) !== null) tick++;
  return tick;
}

function aimFor(action: Action, joint: Joint, opening: Opening, deadline: number): [Attempt, Aim] {
  const { exchange: base, blows, free } = opening;
  const [character] = base.setup.characters;
  const needsLeadIn = !isImmediate(action) && !isFollowUp(character, action) && free[0] < deadline;
  const from = Math.max(blows[0].tick + 1, joint === 'link' ? free[0] : 0);
  const to = Math.min(deadline, joint === 'cancel' ? free[0] - 1 : Infinity);
  return [
    { base, player: 0, action, ready: needsLeadIn ? free[0] : undefined },
    { from, to, deadline, accepts: isCombo },
  ];
}

/** For each of player 1's moves on hit, the moves that combo after it. */
export function findLinks(characters: Pair<Character>, situation: Situation = {}): Inquiry<Answer<LinkRow>> {
  const options = optionsOf(characters[0]);
  return rowByRow(attacksOf(characters[0]), function* (action) {
    const opening = open(characters, action, 'hit', situation);
    const opener = describeOpening(characters[0], action, 'hit', opening);
    const row: LinkRow = { ...opener, knockdown: opening?.knockdown ?? false, links: [] };
    if (!opening) return row;
    const deadline = lastChance(opening);
    for (const next of options) {
      for (const joint of JOINTS) {
        const timings = yield* allLandings(...aimFor(next, joint, opening, deadline));
        const window = widestWindow(opening.exchange, timings);
        if (!window) continue;
        const [shown] = afterLastHit(window.timings, opening);
        row.links.push({
          next: named(characters[0], next),
          joint,
          notation: joined(action.notation, joint, next.notation),
          window: window.ticks,
          damage: damageFrom(shown.exchange, 0, opening.begins),
          begins: shown.begins,
        });
      }
      yield;
    }
    return row;
  });
}

/** The take behind one of the links that were found in a situation, after the move `first`. */
export function proveLink(
  characters: Pair<Character>,
  situation: Situation,
  first: Named,
  { next, joint, begins }: Link,
): Proof {
  const { actions } = characters[0];
  const opening = open(characters, actions[first.index], 'hit', situation)!;
  return proofAt(begins, ...aimFor(actions[next.index], joint, opening, lastChance(opening)));
}
