import { roster } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import { PLAYERS, type Pair } from '$lib/game/player';
import { recast } from '$lib/lab/places';
import { entryOf } from './cast';
import type { Room } from './room.svelte';

/** The roster's present version of a fighter, if it still has one in that game. */
const renewed = async (character: Character): Promise<Character> =>
  entryOf(character.data.id)?.ruleset === character.data.ruleset ? roster.load(character.data.id) : character;

/** Plays the player's own take again, to the same tick, on the fighters that have been edited since it was played. */
export async function renewCast(room: Room): Promise<void> {
  const before = room.characters;
  const cast = (await Promise.all(before.map(renewed))) as Pair<Character>;
  const isCurrent = (characters: Pair<Character>) =>
    PLAYERS.every((player) => characters[player] === room.characters[player]);
  if (room.visit || !isCurrent(before) || isCurrent(cast)) return;
  const { take, home, ...rest } = room.situation;
  room.resume({
    ...rest,
    home: { ...home, setup: recast(home.setup, cast) },
    take: { ...take, setup: recast(take.setup, cast) },
  });
}
