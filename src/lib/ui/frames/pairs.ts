import { group, union } from 'd3-array';
import type { Column } from '$lib/analysis/columns';
import type { MoveData } from '$lib/analysis/frame-table';
import { bothPlayers, opponentOf, type Pair, type Player } from '$lib/game/player';
import { figureIn } from './columns';

/** What two characters do for one input. */
export interface Pairing {
  input: string;
  moves: Pair<MoveData | undefined>;
}

/** The inputs that both have come first. */
export function pairByInput(lists: Pair<readonly MoveData[]>): Pairing[] {
  const byInput = lists.map((moves) => group(moves, ({ input }) => input));
  const isLone = ({ moves }: Pairing): number => Number(moves.includes(undefined));
  return [...union(byInput[0].keys(), byInput[1].keys())]
    .map((input) => ({ input, moves: bothPlayers((side) => byInput[side].get(input)?.[0]) }))
    .sort((a, b) => isLone(a) - isLone(b));
}

const LESS_IS_BETTER: readonly Column['key'][] = ['startup', 'recovery', 'total'];

export function isBetter(column: Column, { moves }: Pairing, side: Player): boolean {
  const [ours, theirs] = [moves[side], moves[opponentOf(side)]].map((move) =>
    move ? figureIn(column, move) : null,
  );
  if (ours === null || theirs === null) return false;
  return LESS_IS_BETTER.includes(column.key) ? ours < theirs : ours > theirs;
}
