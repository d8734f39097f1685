import type { Action, Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { attacksOf } from '../frame-table';
import { damageFrom, landings, widestWindow, type Landed } from './attempt';
import type { Proof } from './exchange';
import { named, rowByRow, type Answer, type Inquiry, type Named } from './inquiry';
import { isFollowUp, isImmediate, optionsOf } from './layouts';
import { describeOpening, open, type Opener, type Opening, type Situation } from './opening';

/** Whether a move waits for the one before it to recover, or interrupts it. */
export type Joint = 'link' | 'cancel';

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
  proof: Proof;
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

function linksInto(action: Action, opening: Opening, deadline: number): Link[] {
  const { exchange: base, begins, blows, free } = opening;
  const [character] = base.setup.characters;
  const needsLeadIn = !isImmediate(action) && !isFollowUp(character, action) && free[0] < deadline;
  const attempt = { base, player: 0, action, ready: needsLeadIn ? free[0] : undefined } as const;
  const from = blows[0].tick + 1;
  const spans: [Joint, number, number][] = [
    ['cancel', from, Math.min(free[0] - 1, deadline)],
    ['link', Math.max(free[0], from), deadline],
  ];
  return spans.flatMap(([joint, from, to]) => {
    const window = widestWindow(base, landings(attempt, { from, to, deadline, accepts: isCombo }));
    if (!window) return [];
    const [{ exchange, blow }] = afterLastHit(window.timings, opening);
    return {
      next: named(character, action),
      joint,
      notation: joined(base.moves[0].at(-1)!.action.notation, joint, action.notation),
      window: window.ticks,
      damage: damageFrom(exchange, 0, begins),
      proof: exchange.proof(blow.tick),
    };
  });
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
      row.links.push(...linksInto(next, opening, deadline));
      yield;
    }
    return row;
  });
}
