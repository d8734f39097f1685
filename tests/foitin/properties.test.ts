import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foitin } from '$lib/foitin';
import { mirror, UP, type Facing } from '$lib/game/input';
import { PLAYERS, type Pair, type Player } from '$lib/game/player';
import type { Match } from '$lib/game/ruleset';
import type { Setup } from '$lib/game/setup';
import { characters, inputsFor } from '../support/foitin';
import { bout, setupOf } from './bout';

const TICKS = 400;
const RUNS = { numRuns: 40 };

interface Game {
  setup: Setup;
  inputs: Pair<number[]>;
}

const games: fc.Arbitrary<Game> = fc.tuple(characters, characters).chain(([first, second]) =>
  fc
    .record({
      x: fc.constantFrom(-800, -700.001, -40, 560),
      gap: fc.integer({ min: 1, max: 240_000 }),
      room: fc.record({
        refill: fc.boolean(),
        buffer: fc.integer({ min: 1, max: 8 }),
        meterUse: fc.constantFrom('spend', 'refill', 'infinite'),
      }),
      inputs: fc.tuple(inputsFor(first, TICKS), inputsFor(second, TICKS)),
    })
    .map(({ x, gap, room, inputs }) => ({
      setup: setupOf(first, { against: second, x: [x, x + gap / 1000], room }),
      inputs,
    })),
);

/** Calls `look` after each tick, and collects what it returns. */
function watch<T>({ setup, inputs }: Game, look: (match: Match, state: unknown, tick: number) => T): T[] {
  const match = foitin.match(setup);
  const state = match.start();
  return inputs[0].map((input, index) => {
    match.step(state, input, inputs[1][index]);
    return look(match, state, index + 1);
  });
}

/** What became of one fighter, with x multiplied by `flip`. */
function outcome(match: Match, state: unknown, player: Player, flip = 1): string {
  const { fighters, objects } = match.view(state);
  const { x, y, facing, move, frame, health, gauges, look } = fighters[player];
  return JSON.stringify([
    [x * flip, y, facing * flip, move, frame, health.value, gauges, look],
    [match.phase(state, player), match.canAct(state, player)],
    objects.filter(({ owner }) => owner === player).map((object) => [object.x * flip, object.y]),
    match
      .contacts(state)
      .filter(({ attacker }) => attacker === player)
      .map((contact) => ({ ...contact, attacker: null, x: contact.x * flip })),
  ]);
}

const outcomes = (game: Game, players = PLAYERS, flip = 1) =>
  watch(game, (match, state) => players.map((player) => outcome(match, state, player, flip)).join('\n'));

const swapped = <T>([first, second]: Pair<T>): Pair<T> => [second, first];

test('mirroring the stage changes no outcome', () => {
  fc.assert(
    fc.property(games, (game) => {
      const starts = game.setup.starts.map((start) => ({
        ...start,
        x: -start.x,
        facing: -start.facing as Facing,
      }));
      const inputs = game.inputs.map((held) => held.map(mirror));
      expect(outcomes({ setup: { ...game.setup, starts }, inputs } as Game, PLAYERS, -1)).toEqual(
        outcomes(game),
      );
    }),
    RUNS,
  );
});

test('swapping the players changes no outcome', () => {
  fc.assert(
    fc.property(games, (game) => {
      const { characters, starts } = game.setup;
      const setup = { ...game.setup, characters: swapped(characters), starts: swapped(starts) };
      expect(outcomes({ setup, inputs: swapped(game.inputs) }, [1, 0])).toEqual(outcomes(game));
    }),
    RUNS,
  );
});

test('any snapshot replays to the same end', () => {
  fc.assert(
    fc.property(games, fc.integer({ min: 1, max: TICKS }), (game, from) => {
      const snapshots = watch(game, (match, state) => match.copy(state));
      const match = foitin.match(game.setup);
      for (const state of [match.copy(snapshots[from - 1]), structuredClone(snapshots[from - 1])]) {
        for (let tick = from; tick < TICKS; tick++)
          match.step(state, game.inputs[0][tick], game.inputs[1][tick]);
        expect(state).toEqual(snapshots.at(-1));
      }
    }),
    RUNS,
  );
});

test('a fighter can act exactly when holding up would start a jump', () => {
  fc.assert(
    fc.property(games, (game) => {
      const wrong = watch(game, (match, state) => {
        const next = match.copy(state);
        match.forgetInputs(next);
        do match.step(next, UP, 0);
        while (match.isFrozen(next, 0));
        const before = match.view(state).fighters[0];
        const after = match.view(next).fighters[0];
        const mode = (view: typeof before) => view.details[0].value;
        if (match.contacts(next).length > 0 || mode(after) === 'grabbed') return false;
        const wasJumping = mode(before) === 'pre-jump' || before.y < 0;
        const jumped = !wasJumping && (mode(after) === 'pre-jump' || mode(after) === 'airborne');
        return jumped !== match.canAct(state, 0);
      });
      expect(wrong.indexOf(true)).toBe(-1);
    }),
    RUNS,
  );
});

test('pivots stay on the stage, and apart while both are on the ground', () => {
  fc.assert(
    fc.property(games, (game) => {
      const touching = foitin.touching(...game.setup.characters);
      const wrong = watch(game, (match, state) => {
        const [a, b] = match.view(state).fighters;
        const isTooClose = a.y === 0 && b.y === 0 && Math.abs(a.x - b.x) < touching - 1e-9;
        return isTooClose || [a, b].some(({ x, y }) => Math.abs(x) > 800 || y > 0);
      });
      expect(wrong.indexOf(true)).toBe(-1);
    }),
    RUNS,
  );
});

test('with refill on, both fighters always come back to idle', () => {
  const rest = new Array(600).fill(0);
  fc.assert(
    fc.property(games, ({ setup, inputs }) => {
      const game: Game = {
        setup: { ...setup, settings: { ...setup.settings, refill: true } },
        inputs: [inputs[0].concat(rest), inputs[1].concat(rest)],
      };
      expect(watch(game, (match, state) => match.canAct(state, 0) && match.canAct(state, 1)).at(-1)).toBe(
        true,
      );
    }),
    RUNS,
  );
});

test('states with one key play on alike', () => {
  fc.assert(
    fc.property(games, (game) => {
      const setup = { ...game.setup, settings: { ...game.setup.settings, survive: true } };
      const futures = new Map<string, string>();
      watch({ ...game, setup }, (match, state) => {
        const copy = match.copy(state);
        match.forgetInputs(copy);
        for (const input of [0, ...game.inputs[0].slice(0, 20)]) match.step(copy, input, 0);
        const key = match.key(state);
        if (futures.has(key)) expect(match.key(copy)).toBe(futures.get(key));
        futures.set(key, match.key(copy));
      });
    }),
    { numRuns: RUNS.numRuns / 4 },
  );
});

test('every action comes out on the last of its inputs, from either side', () => {
  fc.assert(
    fc.property(characters, (character) => {
      for (const { move, inputs, needs } of character.actions) {
        const options = { room: needs?.settings, ticks: inputs.length };
        expect(bout(character, { ...options, p1: inputs }).moves(0)).toEqual([`${move}@${inputs.length}`]);
        expect(bout(character, { ...options, p2: inputs }).moves(1)).toEqual([`${move}@${inputs.length}`]);
      }
      expect(character.actions).toHaveLength(character.startFields.length > 1 ? 13 : 5);
    }),
    RUNS,
  );
});
