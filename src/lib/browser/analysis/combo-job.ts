import { ComboSearch, type Combo, type Constraints, type Findings } from '../../analysis/search';
import type { Character } from '../../game/character';
import type { Pair, Player } from '../../game/player';
import type { Job } from './jobs';
import { fromPlain, toPlain, type PlainTake } from './plain';

export interface ComboRequest {
  take: PlainTake;
  tick: number;
  player: Player;
  /** The starter's actions go by their place in the character's list. */
  constraints: Partial<Omit<Constraints, 'starter'>> & { starter?: number[] };
}

export type PlainCombo = Omit<Combo, 'take'> & { take: PlainTake };
export type ComboResult = Omit<Findings, 'combos'> & { combos: PlainCombo[] };

export function comboJob(characters: Pair<Character>, request: ComboRequest): Job<ComboResult> {
  const { take, tick, player, constraints } = request;
  const starter = (constraints.starter ?? []).map((index) => characters[player].actions[index]);
  const search = new ComboSearch(
    { take: fromPlain(take, characters), tick, player },
    { ...constraints, starter },
  );
  return {
    advance: () => search.advance(),
    result() {
      const { combos, ...progress } = search.findings();
      return { ...progress, combos: combos.map((combo) => ({ ...combo, take: toPlain(combo.take) })) };
    },
  };
}
