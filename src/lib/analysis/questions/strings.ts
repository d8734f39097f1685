import type { Action, Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { attacksOf } from '../frame-table';
import { landings, type Landed } from './attempt';
import type { Proof } from './exchange';
import { inquiry, named, rowByRow, type Answer, type Inquiry, type Named } from './inquiry';
import { optionsOf, repliesOf } from './layouts';
import { afterLastHit, joined, type Joint } from './links';
import { describeOpening, open, type Opener, type Opening, type Situation } from './opening';
import { replyWith, type Reply } from './verdict';

/** A blocked move and the blow that comes next. */
export interface Blockstring {
  /** Null for a gap between the hits of the first move itself. */
  next: Named | null;
  joint: Joint | null;
  /** Whether it is the latest timing of a cancel, and not the earliest. */
  isDelayed: boolean;
  notation: string;
  /** The defender's free ticks, that of the second blow included. 0 is a true blockstring. */
  gap: number;
  /** False when the second blow is a throw or an unblockable, or finds the guard broken. */
  isBlocked: boolean;
  /** Which it is of the row's strings that end in the same move. */
  place: number;
}

export interface StringRow extends Opener {
  strings: Blockstring[];
}

/** One of the strings that were found in a situation, after the move `first`. */
export interface StringRequest extends Situation {
  first: Named;
  string: Blockstring;
}

type Timing = Pick<Blockstring, 'next' | 'joint' | 'isDelayed' | 'notation'> & { landed: Landed };

const blowBefore = ({ exchange, blow }: Landed): number =>
  exchange.blows.findLast(({ attacker, tick }) => attacker === 0 && tick < blow.tick)!.tick;

function gapOf(landed: Landed): number {
  const { exchange, blow } = landed;
  const free = exchange.freeAfter(1, blowBefore(landed));
  return free <= blow.tick ? exchange.ticksBetween(free, blow.tick) : 0;
}

function gapsWithin({ exchange, begins, blows }: Opening, { notation }: Action): Timing[] {
  return blows
    .filter(({ tick }) => tick > blows[0].tick)
    .map((blow) => ({
      next: null,
      joint: null,
      isDelayed: false,
      notation,
      landed: { exchange, begins, blow },
    }))
    .filter(({ landed }) => gapOf(landed) > 0);
}

/** The earliest cancel, the latest if that widens the gap, and the earliest link. */
function timingsInto(opening: Opening, first: Action, action: Action): Timing[] {
  const { exchange: base, blows, free } = opening;
  const attempt = { base, player: 0, action } as const;
  const from = blows[0].tick + 1;
  // A throw has to wait for the blockstun to end.
  const to = Math.min(Math.max(...free, from), base.tick + 1);
  const cancels = afterLastHit([...landings(attempt, { from, to: Math.min(free[0] - 1, to) })], opening);
  const [link] = landings(attempt, { from: Math.max(free[0], from), to });

  const next = named(base.setup.characters[0], action);
  function timing(landed: Landed, joint: Joint, isDelayed = false): Timing {
    const notation = joined(first.notation, joint, `${isDelayed ? 'dl.' : ''}${action.notation}`);
    return { next, joint, isDelayed, notation, landed };
  }
  const timings = cancels.slice(0, 1).map((earliest) => timing(earliest, 'cancel'));
  const latest = cancels.at(-1);
  if (latest && gapOf(latest) > gapOf(cancels[0])) timings.push(timing(latest, 'cancel', true));
  if (link) timings.push(timing(link, 'link'));
  return timings;
}

const describe = ({ next, joint, isDelayed, notation, landed }: Timing, place: number): Blockstring => ({
  next,
  joint,
  isDelayed,
  notation,
  gap: gapOf(landed),
  isBlocked: landed.blow.result === 'block',
  place,
});

/** For each of player 1's moves on block, the gap before each move that can follow it and reach. */
export function findStrings(
  characters: Pair<Character>,
  situation: Situation = {},
): Inquiry<Answer<StringRow>> {
  const [attacker] = characters;
  return rowByRow(attacksOf(attacker), function* (action) {
    const opening = open(characters, action, 'block', situation);
    const row: StringRow = { ...describeOpening(attacker, action, 'block', opening), strings: [] };
    if (!opening || row.outcome !== 'lands') return row;
    row.strings.push(...gapsWithin(opening, action).map(describe));
    for (const next of optionsOf(attacker)) {
      row.strings.push(...timingsInto(opening, action, next).map(describe));
      yield;
    }
    return row;
  });
}

function playString(characters: Pair<Character>, { first, string, ...situation }: StringRequest): Landed {
  const { actions } = characters[0];
  const action = actions[first.index];
  const opening = open(characters, action, 'block', situation)!;
  const timings = string.next
    ? timingsInto(opening, action, actions[string.next.index])
    : gapsWithin(opening, action);
  return timings[string.place].landed;
}

export function proveString(
  characters: Pair<Character>,
  situation: Situation,
  first: Named,
  string: Blockstring,
): Proof {
  const { exchange, blow } = playString(characters, { ...situation, first, string });
  return exchange.proof(blow.tick);
}

/** How each of the defender's replies fares in a string, begun as early as it can be. */
export function findReplies(characters: Pair<Character>, request: StringRequest): Inquiry<Answer<Reply>> {
  const landed = playString(characters, request);
  const answer: Answer<Reply> = { rows: [], progress: 0 };
  function* work(): Generator<void> {
    const replies = repliesOf(characters[1]);
    // LF2's special moves come out of a guard, so there may be a reply even where there is no gap.
    for (const action of replies) {
      const reply = replyWith(landed.exchange, action, blowBefore(landed) + 1, landed.blow.tick);
      if (reply) answer.rows.push(reply);
      answer.progress += 1 / replies.length;
      yield;
    }
  }
  return inquiry(answer, work());
}
