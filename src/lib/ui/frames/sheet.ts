import type { Pathname } from '$app/types';
import { moveData, rowsFor, type MoveData } from '$lib/analysis/frame-table';
import type { Character } from '$lib/game/character';
import type { Pair } from '$lib/game/player';
import type { Matchup } from '../common/matchup';
import { addressWith } from './address';

/** One character's frame data against one opponent. */
export interface Sheet extends Matchup {
  characters: Pair<Character>;
  moves: MoveData[];
}

/** How long to measure before letting the page answer its user again. */
const SLICE_MS = 12;

/** Unlike a timer's, a message's turn is not put off by 4 ms, or by a second in a hidden tab. */
function nextTurn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resume) => (port1.onmessage = resume)).finally(() => port1.close());
}

/** `onprogress` is told the share that is done. Once aborted, the sheet is left unfinished. */
export async function measureSheet(
  matchup: Matchup,
  signal: AbortSignal,
  onprogress: (share: number) => void,
): Promise<Sheet> {
  const { character, against } = matchup;
  const attacks = rowsFor(character);
  const moves: MoveData[] = [];
  let rested = performance.now();
  for (const attack of attacks) {
    moves.push(moveData(...attack, against));
    if (performance.now() - rested < SLICE_MS) continue;
    await nextTurn();
    if (signal.aborted) break;
    onprogress(moves.length / attacks.length);
    rested = performance.now();
  }
  return { ...matchup, characters: [character, against], moves };
}

export const moveAddress = ({ entry, opponent }: Sheet, { input }: MoveData): Pathname =>
  addressWith({
    character: entry.id,
    against: opponent.id === entry.id ? null : opponent.id,
    view: null,
    move: input,
  });

export const namesOf = ({ entry, opponent }: Sheet): Pair<string> => [
  entry.name,
  opponent.id === entry.id ? 'Dummy' : opponent.name,
];
