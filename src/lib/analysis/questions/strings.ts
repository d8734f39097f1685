import type { Action, Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { attacksOf } from '../frame-table';
import { landings, type Landed } from './attempt';
import type { Proof } from './exchange';
import { named, rowByRow, type Answer, type Inquiry, type Named } from './inquiry';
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
  proof: Proof;
  /** Each begun as early as it can be. Empty unless they were asked for. */
  replies: Reply[];
}

export interface StringRow extends Opener {
  strings: Blockstring[];
}

export interface StringRequest extends Situation {
  /** Asks about one move only, by its place in the character's actions, and tries the replies in its gaps. */
  first?: number;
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

function* describe({ landed, ...timing }: Timing, tried: readonly Action[]): Generator<void, Blockstring> {
  const { exchange, blow } = landed;
  const gap = gapOf(landed);
  const replies: Reply[] = [];
  // LF2's special moves come out of a guard, so there may be a reply even where there is no gap.
  for (const action of tried) {
    const reply = replyWith(exchange, action, blowBefore(landed) + 1, blow.tick);
    if (reply) replies.push(reply);
    yield;
  }
  return { ...timing, gap, isBlocked: blow.result === 'block', proof: exchange.proof(blow.tick), replies };
}

/** For each of player 1's moves on block, the gap before each move that can follow it and reach. */
export function findStrings(
  characters: Pair<Character>,
  { first, ...situation }: StringRequest = {},
): Inquiry<Answer<StringRow>> {
  const [attacker, defender] = characters;
  const options = optionsOf(attacker);
  const replies = first === undefined ? [] : repliesOf(defender);
  return rowByRow(first === undefined ? attacksOf(attacker) : [attacker.actions[first]], function* (action) {
    const opening = open(characters, action, 'block', situation);
    const row: StringRow = { ...describeOpening(attacker, action, 'block', opening), strings: [] };
    if (!opening || row.outcome !== 'lands') return row;
    for (const timing of gapsWithin(opening, action)) row.strings.push(yield* describe(timing, replies));
    for (const next of options) {
      for (const timing of timingsInto(opening, action, next))
        row.strings.push(yield* describe(timing, replies));
      yield;
    }
    return row;
  });
}
