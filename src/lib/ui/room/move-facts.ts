import { COLUMNS } from '$lib/analysis/columns';
import { moveData } from '$lib/analysis/frame-table';
import type { Action, Character } from '$lib/game/character';

export { playExample, showMove } from './demos';
export { linksInto } from './links-into';

export interface MoveFacts {
  /** As the frame table shows them. */
  figures: Record<string, string>;
  activeTicks: number | null;
  cancels: readonly string[];
}

export function factsOf(character: Character, action: Action): MoveFacts {
  const row = moveData(character, action);
  const figures = Object.fromEntries(COLUMNS.map(({ key, show }) => [key, show(row)]));
  return { figures, activeTicks: row.active, cancels: row.cancels };
}
