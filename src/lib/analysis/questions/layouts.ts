import { groups } from 'd3-array';
import type { Action, Character } from '../../game/character';
import { DIRECTIONS, DOWN, LEFT, NEUTRAL, RIGHT, UP, type Input } from '../../game/input';
import type { Player } from '../../game/player';
import { isCharged } from '../../lab/combo/approaches';
import { leadsInto } from '../../lab/combo/inputs';
import { attacksOf } from '../frame-table';
import { remembered } from '../remembered';
import type { Exchange } from './exchange';

/* The ways to fit an action's inputs into what a player is already doing. Only playing them says which work. */

/** The attacks that a player can ask for. Those that the game picks between at random count as one. */
export const optionsOf = remembered((character: Character): readonly Action[] =>
  groups(attacksOf(character), ({ inputs }) => inputs.join()).map(([, [first]]) => first),
);

const followUpsOf = remembered((character: Character): Set<Action> => {
  const attacks = attacksOf(character);
  return new Set(
    attacks.filter((action) => action.leadIn > 0 && attacks.some((other) => leadsInto(other, action))),
  );
});

/** Whether it only comes out of another attack. */
export const isFollowUp = (character: Character, action: Action): boolean =>
  followUpsOf(character).has(action);

/** Everything but the follow-ups of other attacks. */
export const openersOf = (character: Character): Action[] =>
  optionsOf(character).filter((action) => !isFollowUp(character, action));

/** Whether it can begin from standing, with no jump, run or other move first. */
export const isImmediate = (action: Action): boolean => action.leadIn === 0 || isCharged(action);

/** The attacks that can answer something at once. */
export const repliesOf = (character: Character): Action[] => optionsOf(character).filter(isImmediate);

/** `before`, and then `inputs` so that they end on a tick. Up to tick `busy` only the `overlay` of them is added. */
function lay(
  before: readonly Input[],
  inputs: readonly Input[],
  ends: number,
  busy: number,
  overlay: Input = NEUTRAL,
): Input[] {
  const laid = before.slice(0, ends);
  while (laid.length < ends) laid.push(NEUTRAL);
  const start = ends - inputs.length;
  for (let index = Math.max(start, 0); index < ends; index++) {
    const input = inputs[index - start];
    laid[index] = index < busy ? laid[index] | (input & overlay) : input;
  }
  return laid;
}

/** The tick on which the player's last move before `tick` began. */
const busyUntil = ({ moves }: Exchange, player: Player, tick: number): number =>
  moves[player].findLast((move) => move.tick < tick)?.tick ?? 0;

/** Ways to hold a charge up to tick `ends`, with as much of it on earlier presses as they can bear, and none on a jump. */
export function* charges(base: Exchange, player: Player, held: Input, ends: number): Generator<Input[]> {
  const busy = busyUntil(base, player, ends + 1);
  const before = lay(base.plans[player].inputs, [], ends, busy);
  const holding = (overlay: Input): Input[] =>
    before.map((input, index) => {
      if (index >= busy || input === NEUTRAL) return held;
      return input & UP ? input : input | overlay;
    });
  for (const overlay of new Set(busy > 0 ? [held, held & LEFT, held & DOWN, NEUTRAL] : [held]))
    yield holding(overlay);

  // Crouching would duck some attacks, and holding anything would steer a jump.
  const struck = base.blows.filter(({ attacker, tick }) => attacker !== player && tick <= ends);
  const isStruck = (index: number): boolean => struck.some(({ tick }) => tick === index + 1);
  if (struck.length > 0) yield holding(held).map((input, index) => (isStruck(index) ? input & ~DOWN : input));
  const since = Math.max(busy, struck.at(0)?.tick ?? 0);
  yield before.map((input, index) => (index < since ? input : held));
}

/** The player's inputs for an action that begins on a tick, from wherever the fighter then is. */
export function* direct(base: Exchange, player: Player, action: Action, begins: number): Generator<Input[]> {
  const busy = busyUntil(base, player, begins);
  const core = action.inputs.slice(action.leadIn);
  if (isCharged(action)) {
    for (const held of charges(base, player, action.inputs[0], begins - 1))
      yield lay(held, core, begins, busy);
    return;
  }
  const before = base.plans[player].inputs;
  yield lay(before, core, begins, busy);
  // A motion may have to start before the press of the move that it cancels.
  if (begins - core.length < busy) yield lay(before, core, begins, busy, DIRECTIONS);
}

/** Longer than a jump lasts, or a run across the stage. */
const LONGEST_APPROACH_SECONDS = 10;

/** The same with the action's own jump or run first, started on the tick `ready`. A jump goes up or forward. */
export function* ledIn(
  base: Exchange,
  player: Player,
  action: Action,
  begins: number,
  ready: number,
): Generator<Input[]> {
  const busy = busyUntil(base, player, ready);
  const core = action.inputs.slice(action.leadIn);
  const padded = action.inputs.slice(0, action.leadIn);
  const lead = padded.slice(0, padded.findLastIndex((input) => input !== NEUTRAL) + 1);
  const isRun = lead[0] === RIGHT;
  // The first tap of a run can come before the fighter is free.
  const starts = isRun ? [ready - lead.indexOf(RIGHT, 1), ready] : [ready];
  for (const start of starts) {
    const waiting = begins - core.length - (start + lead.length - 1);
    if (waiting < 0 || waiting > LONGEST_APPROACH_SECONDS * base.setup.characters[player].ruleset.tickRate)
      continue;
    for (const drift of isRun ? [NEUTRAL] : [NEUTRAL, RIGHT]) {
      const approach = [...lead, ...Array<Input>(waiting).fill(NEUTRAL)].map((input) => input | drift);
      yield lay(base.plans[player].inputs, [...approach, ...core], begins, busy);
    }
  }
}
