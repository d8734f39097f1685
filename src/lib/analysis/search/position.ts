import type { Action, Character } from '../../game/character';
import type { Pair } from '../../game/player';
import { keepFitting } from '../../game/settings';
import { providing, setupOf } from '../../lab/places';
import { emptyTake } from '../../lab/take';
import type { Origin } from './question';

/** How two fighters stand before player 1's combo. */
export interface Position {
  /** Whether the opponent's back is to the wall. */
  corner?: boolean;
  /** Between the pivots; point-blank when absent. */
  distance?: number;
  /** What player 1 starts with of the gauge that pays for moves; the game's usual amount when absent. */
  meter?: number;
  counter?: boolean;
}

/** The start setting for the gauge that pays for a character's moves, if it has one. */
export function meterField({
  startFields,
}: Character): { key: string; label: string; absent: number; max: number } | null {
  const field = startFields.find(({ key }) => key === 'meter' || key === 'mp');
  return field?.kind === 'number' ? field : null;
}

/** From point-blank range to the width of the stage. */
export function distancesFor(characters: Pair<Character>): { least: number; most: number } {
  const { ruleset } = characters[0];
  return { least: ruleset.touching(...characters), most: ruleset.stage.maxX - ruleset.stage.minX };
}

/** Nobody is knocked out there and armour is off, so that every combo can run its course. */
export function originAt(
  characters: Pair<Character>,
  position: Position = {},
  starter: readonly Action[] = [],
): Origin {
  const { corner, counter, meter } = position;
  const { least, most } = distancesFor(characters);
  const apart = Math.min(Math.max(position.distance ?? least, least), most);
  const room = setupOf(characters, { spot: corner ? 'right' : 'centre', apart });
  const gauge = meter === undefined ? null : meterField(characters[0]);
  const settings = { survive: true, ...(counter && { counter }), ...(gauge && { [gauge.key]: meter! }) };
  const setup = providing(providing(room, starter[0]?.needs), { settings });
  const defender = {
    ...setup.starts[1],
    settings: keepFitting(characters[1].startFields, { armour: false }),
  };
  return { take: emptyTake({ ...setup, starts: [setup.starts[0], defender] }), tick: 0, player: 0 };
}
