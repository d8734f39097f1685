import type { Action, Character } from '../../game/character';
import { faced } from '../../game/input';
import { bothPlayers, type Pair, type Player } from '../../game/player';
import { keepFitting } from '../../game/settings';
import type { Setup } from '../../game/setup';
import { isCharged } from '../../lab/combo/approaches';
import { inputOf } from '../../lab/take';
import { Drill } from '../drill';
import { measure } from '../measure';
import { remembered } from '../remembered';
import { distancesFor, meterField } from '../search';
import { plainStaging, type Staging } from '../staging';
import { Exchange, type Blow, type Proof } from './exchange';
import { named, type Named } from './inquiry';

/** Where a question is asked. Player 1 attacks first, and player 2 defends. */
export interface Situation {
  /** Between the pivots. When absent, each move starts where the frame table measures it: point-blank, as a rule. */
  distance?: number;
  /** Whose back is to the wall. */
  cornered?: 'attacker' | 'defender';
  /** Whether the fighter whose options are listed starts with an empty gauge. Otherwise both are full. */
  meterless?: boolean;
}

/** Player 1's first move, landed and played out. */
export interface Opening {
  exchange: Exchange;
  /** The tick on which the move begins. */
  begins: number;
  /** What the move itself lands: at least one. */
  blows: Blow[];
  /** Each player's first free tick after it; Infinity if there is none. */
  free: Pair<number>;
  knockdown: boolean;
}

export type Reception = Blow['result'];

/** How a move that opens a question fared. */
export interface Opener {
  move: Named;
  /** `misses` covers a move that does not come out here, too. */
  outcome: 'lands' | 'misses' | 'unblockable';
  advantage: number | null;
  proof: Proof | null;
}

/** As the frame table lands it, unless that takes a jumping opponent or a wall. */
function usualStaging(characters: Pair<Character>, action: Action, reception: Reception): Staging {
  const { landing, guard } = measure(characters[0], action, characters[1]);
  if (!landing || characters[0].ruleset.stances[landing.staging.stance].id === 'jump')
    return plainStaging(characters, action);
  return reception === 'block' && guard && !guard.staging.cornered ? guard.staging : landing.staging;
}

const longestCharge = remembered(({ actions }: Character): number =>
  Math.max(0, ...actions.filter(isCharged).map(({ leadIn }) => leadIn)),
);

/** Meter comes from the start settings alone, so that one side's super does not fill the other's gauge. */
function setupFor(staged: Setup, { cornered, meterless }: Situation, asked: Player): Setup {
  const { characters, starts } = staged;
  const { stage, roomFields } = characters[0].ruleset;
  const shift = cornered === 'attacker' ? stage.minX - starts[0].x : 0;
  return {
    ...staged,
    settings: keepFitting(roomFields, { survive: true }),
    starts: bothPlayers((player) => {
      const gauge = meterField(characters[player]);
      const meter = gauge && { [gauge.key]: meterless && player === asked ? 0 : gauge.max };
      const settings = { ...starts[player].settings, ...meter, armour: false };
      const x = starts[player].x + shift;
      return { ...starts[player], x, settings: keepFitting(characters[player].startFields, settings) };
    }),
  };
}

function stagingFor(
  characters: Pair<Character>,
  action: Action,
  reception: Reception,
  { distance, cornered }: Situation,
): Staging {
  const usual = usualStaging(characters, action, reception);
  const { least, most } = distancesFor(characters);
  return {
    ...usual,
    distance: Math.min(Math.max(distance ?? usual.distance, least), most),
    cornered: cornered === 'defender',
    guarding: false,
    // Time for either fighter to build a charge first.
    wait: usual.wait + Math.max(...characters.map(longestCharge)),
    rooms: new Map(),
  };
}

/** Player 1's move, yet to be played; null if it does not come out. `asked` is the player whose options are listed. */
export function stage(
  characters: Pair<Character>,
  action: Action,
  reception: Reception,
  situation: Situation,
  asked: Player = 0,
): { exchange: Exchange; begins: number } | null {
  if (measure(characters[0], action, characters[1]).isOverloaded) return null;
  const staging = stagingFor(characters, action, reception, situation);
  const drill = Drill.begin(staging);
  if (!drill) return null;
  const attack = [...drill.take.tracks[0]];
  const keepsMoving = staging.stance > 0 || staging.walkIn !== null;
  while (keepsMoving && !drill.hasLanded && !drill.isSpent && drill.moveTick < staging.patience) drill.step();
  const stance = Array.from(drill.take.tracks[1], (word) => faced(inputOf(word), -1));
  const exchange = new Exchange(setupFor(drill.setup, situation, asked), [
    { inputs: attack, guardsFrom: Infinity },
    { inputs: stance, guardsFrom: reception === 'block' ? 1 : Infinity },
  ]);
  return { exchange, begins: attack.length };
}

/** Null unless the move comes out and reaches. It may hit an opponent who tries to block it. */
export function open(...request: Parameters<typeof stage>): Opening | null {
  const staged = stage(...request);
  if (!staged) return null;
  const { exchange, begins } = staged;
  const [, action] = request;
  const last = exchange.settle().moves[0].at(-1);
  const blows = exchange.blows.filter(({ attacker, tick }) => attacker === 0 && tick >= begins);
  if (last?.action !== action || last.tick !== begins || !blows.some(({ move }) => move === action.move))
    return null;
  const free: Pair<number> = [exchange.freeAfter(0, begins), exchange.freeAfter(1, blows.at(-1)!.tick)];
  return { exchange, begins, blows, free, knockdown: exchange.knocksDown() };
}

export function describeOpening(
  character: Character,
  action: Action,
  reception: Reception,
  opening: Opening | null,
): Opener {
  const move = named(character, action);
  if (!opening) return { move, outcome: 'misses', advantage: null, proof: null };
  const { exchange, blows } = opening;
  const proof = exchange.proof(blows[0].tick);
  if (reception === 'block' && blows[0].result === 'hit')
    return { move, outcome: 'unblockable', advantage: null, proof };
  return { move, outcome: 'lands', advantage: exchange.advantage(), proof };
}
