import type { Action, Character } from '../../game/character';
import { BUTTONS, DOWN, LEFT, NEUTRAL, RIGHT, UP, type Input } from '../../game/input';
import { LIMITS } from '../../game/limits';
import type { Match } from '../../game/ruleset';
import { isCharged } from '../../lab/combo/approaches';
import { providing, setupOf } from '../../lab/places';
import { matchOf } from '../../lab/play';
import { remembered } from '../remembered';
import { charging, type Word } from './bout';

export const LONGEST_WALK = 8;
const LONGEST_PRE_JUMP = 60;

/** Inputs that begin an attack from where it can be done. The game may choose between several actions for them. */
export interface Press {
  words: readonly Word[];
  actions: readonly Action[];
  /** No hit comes sooner than this many ticks, the tick of the press included. */
  startup: number;
  needsCharge: boolean;
}

/** A way to get closer before an attack. */
export interface Approach {
  kind: 'walk' | 'dash' | 'jump';
  words: readonly Word[];
  /** How many of the words are entered before the fighter has to be free. */
  ahead: number;
  /** How many ticks pass, from the one on which it begins, before an attack can. */
  lasts: number;
  /** For a jump, how many ticks after the last word the fighter is in the air. */
  liftOff?: number;
  /** What it is written as, if anything. */
  action: Action | null;
}

/** Plays inputs from standing, with nobody in the way. */
function rehearse(
  character: Character,
  inputs: readonly Input[],
  needs?: Action['needs'],
): { match: Match; state: unknown } {
  const { minX, maxX } = character.ruleset.stage;
  const room = setupOf([character, character], { spot: 'right', apart: ((maxX - minX) * 3) / 4 });
  const match = matchOf(providing(room, needs));
  const state = match.start();
  for (const input of inputs) match.step(state, input, NEUTRAL);
  return { match, state };
}

const canAttack = (match: Match, state: unknown): boolean =>
  match.canAct(state, 0) || match.startable(state, 0).length > 0;

/** The first tick on which the action can hit, or can give way to something else that might. */
function startupOf(character: Character, action: Action): number {
  const { match, state } = rehearse(character, action.inputs, action.needs);
  if (match.started(state, 0) !== action) return 1;
  let tick = 1;
  for (; tick < LIMITS.moveTicks; tick++) {
    const isLive = match.phase(state, 0) === 'active' || match.hasProjectile(state, 0);
    if (isLive || canAttack(match, state)) break;
    match.step(state, NEUTRAL, NEUTRAL);
  }
  return tick;
}

/** A lone press keeps as much of the charge as still gives the same action: `2K` is pressed as `1K`. */
function wordsOf(character: Character, action: Action, charge: Input): Word[] {
  const { inputs, leadIn } = action;
  const words = inputs.slice(leadIn);
  if (charge === NEUTRAL || words.length > 1 || isCharged(action)) return words;
  const [press] = words;
  const free = charge & ~(press & RIGHT ? LEFT : 0) & ~(press & UP ? DOWN : 0);
  const kept = [free, free & LEFT, free & DOWN].find((held) => {
    const { match, state } = rehearse(character, [...inputs.slice(0, leadIn), press | held], action.needs);
    return match.started(state, 0) === action;
  });
  return [press | charging(kept ?? NEUTRAL)];
}

function jumpsOf(character: Character): Approach[] {
  const jump = character.ruleset.stances.find(({ id }) => id === 'jump')?.inputs[0];
  if (jump === undefined) return [];
  // Forward is held until the fighter has left the ground.
  const forward = [jump | RIGHT];
  const { match, state } = rehearse(character, forward);
  while (match.view(state, 'bare').fighters[0].y >= 0 && forward.length < LONGEST_PRE_JUMP) {
    match.step(state, RIGHT, NEUTRAL);
    forward.push(RIGHT);
  }
  return [forward, [jump]].map((words) => ({
    kind: 'jump',
    words,
    ahead: 0,
    lasts: words.length,
    liftOff: forward.length - words.length,
    action: null,
  }));
}

/** Dashes, runs and rolls: movements that go forward from standing. */
function dashesOf(character: Character): Approach[] {
  const isDash = ({ kind, inputs }: Action): boolean =>
    kind === 'movement' && inputs[0] === RIGHT && !inputs.slice(0, -1).some((input) => input & BUTTONS);
  return character.actions.filter(isDash).map((action) => {
    const { match, state } = rehearse(character, []);
    const starts = action.inputs.map((input) => {
      match.step(state, input, NEUTRAL);
      return match.started(state, 0) !== null;
    });
    const ahead = Math.max(starts.indexOf(true), 0);
    let lasts = action.inputs.length - ahead;
    for (; lasts < LIMITS.moveTicks && !canAttack(match, state); lasts++) match.step(state, NEUTRAL, NEUTRAL);
    return { kind: 'dash', words: action.inputs, ahead, lasts, action };
  });
}

const WALKS = Array.from({ length: LONGEST_WALK }, (_, index): Approach => {
  return {
    kind: 'walk',
    words: Array<Word>(index + 1).fill(RIGHT),
    ahead: 0,
    lasts: index + 1,
    action: null,
  };
});

/** All that a search may try with one character. */
export class Repertoire {
  readonly approaches: readonly Approach[];
  /** What is held between moves: any charge, since that costs nothing. */
  readonly rest: Word;
  /** How many ticks it takes to get any attack ready from standing. */
  readonly readying: number;
  /** The least startup of any attack. */
  readonly fastest: number;
  readonly #character: Character;
  readonly #charge: Input;
  readonly #alone = new Map<Action, Press>();
  readonly #presses = new Map<readonly Action[], Press[]>();

  constructor(character: Character) {
    const { actions } = character;
    this.#character = character;
    this.#charge =
      actions.filter(isCharged).reduce((held, { inputs }) => held | inputs[0], NEUTRAL) & (LEFT | DOWN);
    this.rest = charging(this.#charge);
    this.readying = Math.max(
      1,
      ...actions.map((action) => action.inputs.length - (isCharged(action) ? 0 : action.leadIn)),
    );
    const attacks = actions.filter(({ kind }) => kind !== 'movement');
    this.fastest = Math.min(...attacks.map((action) => this.#pressOf(action).startup));
    this.approaches = [...WALKS, ...dashesOf(character), ...jumpsOf(character)];
  }

  /** The different inputs for one of `Match.startable`'s lists. */
  pressesFor(startable: readonly Action[]): readonly Press[] {
    let presses = this.#presses.get(startable);
    if (!presses) this.#presses.set(startable, (presses = this.#group(startable)));
    return presses;
  }

  #group(actions: readonly Action[]): Press[] {
    const groups = new Map<string, Press>();
    for (const action of actions) {
      const press = this.#pressOf(action);
      const key = `${press.words} ${press.needsCharge}`;
      const same = groups.get(key);
      const startup = Math.min(press.startup, same?.startup ?? Infinity);
      groups.set(key, same ? { ...press, actions: [...same.actions, action], startup } : press);
    }
    return [...groups.values()];
  }

  #pressOf(action: Action): Press {
    let press = this.#alone.get(action);
    if (!press) {
      press = {
        words: wordsOf(this.#character, action, this.#charge),
        actions: [action],
        startup: startupOf(this.#character, action),
        needsCharge: isCharged(action),
      };
      this.#alone.set(action, press);
    }
    return press;
  }
}

export const repertoireOf = remembered((character: Character) => new Repertoire(character));
