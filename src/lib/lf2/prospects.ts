import type { Action, Character } from '../game/character';
import { opponentOf, type Player } from '../game/player';
import type { Frame } from './model/frame';
import { State } from './model/names';
import type { Entity } from './sim/entity';
import { taggedFrame } from './sim/tags';
import type { World } from './sim/world';

/* What a fighter could go on to do, for searches. */

const startable = new WeakMap<Character, Map<Frame, readonly Action[]>>();

/** Whatever the frame's tags lead to, and the state's own attacks where its controls answer. */
export function startableIn(fighter: Entity, character: Character): readonly Action[] {
  let byFrame = startable.get(character);
  if (!byFrame) startable.set(character, (byFrame = new Map()));
  const { frame } = fighter;
  let actions = byFrame.get(frame);
  if (!actions) {
    const tagged = Array.from(frame.tags, (value) => taggedFrame(fighter, value)?.move);
    actions = character.actions.filter(
      ({ kind, move }) => tagged.includes(move) || (kind === 'normal' && frame.answers !== 'never'),
    );
    byFrame.set(frame, actions);
  }
  return actions;
}

export const inputKey = ({ entities }: World, player: Player): string =>
  Object.values(entities[player].pad).join();

/** LF2 has no juggle limit, so only a knockout ends the matter. */
export function mostDamage({ entities }: World, player: Player): number | null {
  const { hp, frame } = entities[opponentOf(player)];
  return hp <= 0 && frame.state === State.lying ? null : Infinity;
}
