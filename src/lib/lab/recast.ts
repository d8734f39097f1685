import type { Character } from '../game/character';
import { hashOf } from '../game/identity';
import { buttonBit, BUTTONS } from '../game/input';
import { bothPlayers, PLAYERS, type Pair } from '../game/player';
import type { Orders } from './dummy/orders';
import { reactAfresh, type Played } from './dummy/react';
import { recast } from './places';
import { lengthOf, sharedTicks, type Take, type Track } from './take';
import { Timeline } from './timeline';

/** A new button moves the bits of those after it, so presses go by name. A renamed button keeps its place. */
export function recastTrack(track: Track, { buttons: before }: Character, { buttons }: Character): Track {
  if (before.every((name, index) => name === buttons[index])) return track;
  const bits = before.map((name, index) => {
    if (buttons.includes(name)) return buttonBit(buttons.indexOf(name));
    return index < buttons.length && !before.includes(buttons[index]) ? buttonBit(index) : 0;
  });
  return track.map((word) =>
    bits.reduce((all, bit, index) => (word & buttonBit(index) ? all | bit : all), word & ~BUTTONS),
  );
}

/** The same inputs in the same room, for other characters of the same game. */
export const recastTake = ({ setup, tracks }: Take, characters: Pair<Character>): Take => ({
  setup: recast(setup, characters),
  tracks: bothPlayers((player) => recastTrack(tracks[player], setup.characters[player], characters[player])),
});

/** Not so for a link's take, or once its settings have been changed. */
function wouldRepeat(before: Played, orders: Orders): boolean {
  const { setup, tracks } = before.timeline.take;
  // Another setup, so that none of the take is kept as it is.
  const again = reactAfresh({ setup: { ...setup }, tracks }, before, orders).timeline.take;
  return sharedTicks({ ...again, setup }, { setup, tracks }) === lengthOf(again);
}

/**
 * Plays a take on new versions of its characters. A dummy whose orders made its side of the take reacts afresh, so
 * that it still guards a move that has become faster. `orders` are for its old character and its new one.
 */
export function playRecast(before: Played, characters: Pair<Character>, orders: Pair<Orders>): Played {
  const take = recastTake(before.timeline.take, characters);
  const earlier = before.timeline.setup.characters;
  const playsAlike = PLAYERS.every(
    (player) => hashOf(earlier[player].data) === hashOf(characters[player].data),
  );
  if (!playsAlike && wouldRepeat(before, orders[0])) return reactAfresh(take, before, orders[1]);
  return { timeline: new Timeline(take), dummy: before.dummy.upTo(0) };
}
