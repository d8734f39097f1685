import type { Action, Character } from '../game/character';
import type { Pair } from '../game/player';
import type { Match } from '../game/ruleset';
import { keepFitting } from '../game/settings';
import type { Setup } from '../game/setup';
import { LONGEST_WAIT } from '../lab/advantage';
import type { Span } from '../lab/meter';
import { providing, setupOf } from '../lab/places';
import { matchOf } from '../lab/play';
import type { Drill } from './drill';

export interface Room {
  setup: Setup;
  match: Match;
  /** Drills stopped while they put off their press, for others to go on from. By stance, and then by delay. */
  paused: Map<string, Drill[]>;
}

/** How one move is put to the test: player 1 performs it facing right, and player 2 takes it. */
export interface Staging {
  characters: Pair<Character>;
  action: Action;
  /** Between the pivots, before anyone moves. */
  distance: number;
  /** One of the ruleset's stances, which the opponent holds throughout. */
  stance: number;
  /** Ticks that the opponent is given to crouch or jump first. */
  wait: number;
  /** Ticks added between the lead-in and the move, so that an air attack comes later in its jump. */
  delay: number;
  /** On a stage with depth, the opponent may wait out of line, and walk in during these ticks of the move. */
  walkIn: Span | null;
  guarding: boolean;
  counter: boolean;
  /** Whether the opponent's back is to the wall. */
  cornered: boolean;
  /** The most ticks to wait for the move to land, and then for both fighters to recover. */
  patience: number;
  /** Shared by all the stagings of one move, most of which differ only in their inputs. */
  rooms: Map<string, Room>;
}

/** The attacker starts a quarter of the way across, so that no wall stops a rush or adds to pushback. */
const ROOM_AHEAD = 3 / 4;

/** How far out of line that opponent waits, and how near to it they come, in pixels. */
export const OUT_OF_LINE = { from: 40, to: 10 };

export const plainStaging = (characters: Pair<Character>, action: Action): Staging => ({
  characters,
  action,
  distance: characters[0].ruleset.touching(...characters),
  stance: 0,
  wait: 0,
  delay: 0,
  walkIn: null,
  guarding: false,
  counter: false,
  cornered: false,
  patience: LONGEST_WAIT,
  rooms: new Map(),
});

export function stageWidth({ characters }: Staging): number {
  const { minX, maxX } = characters[0].ruleset.stage;
  return maxX - minX;
}

/** The same move, with the opponent out of the way. */
export const atAir = (staging: Staging): Staging => ({
  ...staging,
  distance: stageWidth(staging) * ROOM_AHEAD,
  guarding: false,
  cornered: false,
});

function setupFor(staging: Staging): Setup {
  const { characters, action, distance, counter, cornered, walkIn } = staging;
  const { stage, roomFields } = characters[0].ruleset;
  const x = stage.maxX - (cornered ? distance : Math.max(distance, stageWidth(staging) * ROOM_AHEAD));
  const room = setupOf(characters);
  const [attacker, defender] = room.starts;
  // A knockout or armour would leave no figure on hit, and neither is the move's own doing.
  const settings = keepFitting(roomFields, { survive: true, ...(counter && { counter }) });
  const unarmoured = keepFitting(characters[1].startFields, { armour: false });
  const z = defender.z + (walkIn ? OUT_OF_LINE.from : 0);
  const starts: Setup['starts'] = [
    { ...attacker, x },
    { ...defender, x: x + distance, z, settings: unarmoured },
  ];
  return providing({ ...room, starts, settings }, action.needs);
}

export function roomFor(staging: Staging): Room {
  const { rooms, distance, counter, cornered, walkIn } = staging;
  const key = `${distance} ${counter} ${cornered} ${walkIn !== null}`;
  if (!rooms.has(key)) {
    const setup = setupFor(staging);
    rooms.set(key, { setup, match: matchOf(setup), paused: new Map() });
  }
  return rooms.get(key)!;
}
