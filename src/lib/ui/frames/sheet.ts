import type { Pathname } from '$app/types';
import { attacksOf, moveData, type MoveData } from '$lib/analysis/frame-table';
import type { Character } from '$lib/game/character';
import type { Pair } from '$lib/game/player';
import { loadMatchup, type Matchup } from '../common/matchup';
import { addressWith } from './address';

/** One character's frame data against one opponent. */
export interface Sheet extends Matchup {
  characters: Pair<Character>;
  moves: MoveData[];
}

/** How long to measure before letting the page answer its user again. */
const SLICE_MS = 30;

async function measure(character: Character, against: Character, signal: AbortSignal): Promise<MoveData[]> {
  const moves: MoveData[] = [];
  let rested = performance.now();
  for (const action of attacksOf(character)) {
    moves.push(moveData(character, action, against));
    if (performance.now() - rested < SLICE_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    if (signal.aborted) break;
    rested = performance.now();
  }
  return moves;
}

/** With no ids, the first character against itself. Rejects with `InputError`; once aborted, it is left unfinished. */
export async function loadSheet(
  id: string | null,
  againstId: string | null,
  signal: AbortSignal,
): Promise<Sheet> {
  const matchup = await loadMatchup(id, againstId);
  const { character, against } = matchup;
  return { ...matchup, characters: [character, against], moves: await measure(character, against, signal) };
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
