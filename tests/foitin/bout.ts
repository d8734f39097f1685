import { foitin } from '$lib/foitin';
import type { Character } from '$lib/game/character';
import { buttonBit, faced, fromNumpad, type Facing, type Input } from '$lib/game/input';
import { bothPlayers, type Pair, type Player } from '$lib/game/player';
import type { Settings } from '$lib/game/settings';
import type { Setup } from '$lib/game/setup';

export interface Options {
  /** What each player holds, a word a tick, as `2 3 6P 5*10 5P+K`. 6 is toward where the opponent began. */
  p1?: string | readonly Input[];
  p2?: string | readonly Input[];
  against?: Character;
  x?: Pair<number>;
  starts?: Pair<Settings>;
  room?: Settings;
  ticks?: number;
}

function inputsOf(script: Options['p1'] = '', { buttons }: Character, facing: Facing): Input[] {
  if (typeof script !== 'string') return script.map((input) => faced(input, facing));
  return (script.match(/\S+/g) ?? []).flatMap((word) => {
    const [, digit, pressed, ticks = 1] = /^(\d)([^*]*)(?:\*(\d+))?$/.exec(word)!;
    const bits = pressed ? pressed.split('+').map((name) => buttonBit(buttons.indexOf(name))) : [];
    const input = bits.reduce((all, bit) => all | bit, fromNumpad(Number(digit)));
    return new Array(Number(ticks)).fill(faced(input, facing));
  });
}

export function setupOf(character: Character, options: Options = {}): Setup {
  const { against = character, x = [-30, 30], starts = [{}, {}], room = {} } = options;
  return {
    characters: [character, against],
    starts: bothPlayers((player) => ({
      x: x[player],
      z: 0,
      facing: x[player] < x[1 - player] ? 1 : -1,
      settings: starts[player],
    })),
    settings: room,
    objects: [],
    seed: 0,
  };
}

/** Plays a script, from touching distance unless told otherwise. Ticks count from 1, and players from 0. */
export function bout(character: Character, options: Options = {}) {
  const setup = setupOf(character, options);
  const match = foitin.match(setup);
  const [first, second] = bothPlayers((player) =>
    inputsOf(player === 0 ? options.p1 : options.p2, setup.characters[player], setup.starts[player].facing),
  );
  const states = [match.start()];
  for (let tick = 0; tick < (options.ticks ?? 200); tick++) {
    const state = match.copy(states[tick]);
    match.step(state, first[tick] ?? 0, second[tick] ?? 0);
    states.push(state);
  }
  const ticks = [...states.keys()].slice(1);
  const hits = ticks.flatMap((tick) => match.contacts(states[tick]).map((contact) => ({ ...contact, tick })));

  /** The first tick after `after` on which the player can act. */
  const freeOn = (player: Player, after: number) =>
    states.findIndex((state, tick) => tick >= after && match.canAct(state, player)) + 1;

  return {
    match,
    states,
    hits,
    freeOn,
    at: (tick: number, player: Player = 0) => match.view(states[tick]).fighters[player],
    objectsAt: (tick: number) => match.view(states[tick]).objects,
    /** Each move that the player began, as `jab@1`. */
    moves: (player: Player = 0) =>
      ticks.flatMap((tick) => {
        const action = match.started(states[tick], player);
        return action ? [`${action.move}@${tick}`] : [];
      }),
    /** The player's phases in runs, as `startup 5, active 3`, without the idling at the end. */
    phases(player: Player = 0) {
      const runs: [string, number][] = [];
      for (const tick of ticks) {
        const phase = match.isFrozen(states[tick], player) ? 'frozen' : match.phase(states[tick], player);
        if (runs.at(-1)?.[0] === phase) runs.at(-1)![1]++;
        else runs.push([phase, 1]);
      }
      if (runs.at(-1)![0] === 'free') runs.pop();
      return runs.map((run) => run.join(' ')).join(', ');
    },
    /** Player 1's advantage after the last contact. */
    advantage: () => freeOn(1, hits.at(-1)!.tick) - freeOn(0, hits.at(-1)!.tick),
  };
}
