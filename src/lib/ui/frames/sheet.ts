import { attacksOf, moveData, type MoveData } from '$lib/analysis/frame-table';
import type { Entry } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import { loadMatchup } from '../common/matchup';

/** One character's frame data against one opponent. */
export interface Sheet {
  entry: Entry;
  opponent: Entry;
  character: Character;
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
  const { entry, opponent, character, against } = await loadMatchup(id, againstId);
  return { entry, opponent, character, moves: await measure(character, against, signal) };
}

/** The id of a move's card. Names are the user's, and need not be distinct. */
export const cardId = (sheet: Sheet, move: MoveData): string => `move-${sheet.moves.indexOf(move) + 1}`;
