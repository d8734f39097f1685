import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buttonBit, DOWN, RIGHT } from '$lib/game/input';
import { InputError } from '$lib/game/problem';
import { setupOf } from '$lib/lab/places';
import { Timeline } from '$lib/lab/timeline';
import { readScenario } from '$lib/replay/scenario/read';
import { writeScenario } from '$lib/replay/scenario/write';
import { traceHits, traceTicks } from '$lib/replay/trace';
import { foitinCharacter, inputsFor } from '../support/foitin';

const tester = foitinCharacter({ name: 'TESTER', normals: { P: 'jab', K: 'jab' } });

async function load(reference) {
  if (reference !== 'tester') throw new InputError(`no ${reference} here`);
  return tester;
}

const readText = (text) => readScenario(text, 'test.json', load);

const scenario = (first = {}, second = {}, top = {}) => ({
  version: 1,
  ticks: 60,
  players: [
    { character: 'tester', x: -45, inputs: [[1, 'P']], ...first },
    { character: 'tester', x: 45, ...second },
  ],
  ...top,
});

const read = (...parts) => readText(JSON.stringify(scenario(...parts), null, 2));
const play = async (...parts) => new Timeline((await read(...parts)).take);

describe('a scenario', () => {
  it('plays into a trace', async () => {
    const timeline = await play();
    const ticks = [...traceTicks(timeline)];
    expect(ticks).toHaveLength(60);
    expect(ticks[0].players[0]).toMatchObject({
      x: -45,
      y: 0,
      z: 0,
      facing: 'right',
      move: 'jab',
      frame: 1,
      look: 'base',
    });
    expect(ticks.slice(4, 6).map(({ players }) => players[1].health)).toEqual([1000, 970]);
    expect([...traceHits(timeline)]).toMatchObject([
      { tick: 6, attacker: 1, move: 'jab', result: 'hit', damage: 30, combo: 1, advantage: -2 },
    ]);
  });

  it('has a dummy guard, and reverse on its first free tick', async () => {
    const timeline = await play({}, { dummy: { guard: 'all', reversal: { block: '5P' } } });
    // Blocked on 6, stunned through 14, so its jab begins on 15 and hits on 20.
    expect([...traceHits(timeline)]).toMatchObject([
      { tick: 6, result: 'block', advantage: -8 },
      { tick: 20, attacker: 2, result: 'hit' },
    ]);
  });

  it('cuts inputs past its ticks, and holds nothing after them', async () => {
    const { take } = await read(
      {
        inputs: [
          [2, 'down right'],
          [1e12, 'K'],
        ],
      },
      { inputs: [[1, 'P']] },
      { ticks: 3 },
    );
    expect(take.tracks.map((track) => [...track])).toEqual([
      [DOWN | RIGHT, DOWN | RIGHT, buttonBit(1)],
      [buttonBit(0), 0, 0],
    ]);
  });

  it('takes settings from the ruleset and the character', async () => {
    const { take } = await read({}, { health: 20 }, { refill: true, buffer: 1, seed: 7 });
    expect(take.setup).toMatchObject({
      settings: { refill: true, buffer: 1 },
      seed: 7,
      starts: [{}, { settings: { health: 20 } }],
    });
  });

  it.each([
    [undefined, undefined, [-100, 1, 100, -1]],
    [300, undefined, [300, 1, 500, -1]],
    [750, undefined, [750, -1, 550, 1]],
    [undefined, 0, [-200, 1, 0, -1]],
    [45, -45, [45, -1, -45, 1]],
  ])('faces fighters at %s and %s toward each other', async (first, second, expected) => {
    const { take } = await read({ x: first }, { x: second });
    expect(take.setup.starts.flatMap(({ x, facing }) => [x, facing])).toEqual(expected);
  });

  it('reads the same as people type it', async () => {
    const typed = `\uFEFF// a jab\r\n{ "Ticks": 60, "$schema": "x", "PLAYERS": [
      { "Character": " tester ", "X": "-45", "inputs": [[1, " Down+p "],], "dummy": null }, /* the dummy */
      { "character": "tester", "x": 45, "dummy": { "Guard": "After first hit" }, }, ], }`;
    const clean = await read({ inputs: [[1, 'down P']] }, { dummy: { guard: 'after-first-hit' } });
    expect(await readText(typed)).toEqual(clean);
  });

  it('warns of a field that it ignores', async () => {
    expect((await read({}, {}, { comment: 'hello' })).warnings).toEqual([
      expect.stringContaining('comment: unknown field'),
    ]);
  });
});

it('reads a scenario in a code fence', async () => {
  const fenced = '```json\n' + JSON.stringify(scenario()) + '\n```\n';
  expect(await readText(fenced)).toEqual(await readText(JSON.stringify(scenario())));
});

describe('a bad scenario', () => {
  it.each([
    [[{ inptus: [] }], 'players[0].inptus: unknown field; did you mean "inputs"?'],
    [
      [{ inputs: [[1, 'rihgt']] }],
      'players[0].inputs[0][1]: TESTER has no key "rihgt"; did you mean "right"?',
    ],
    [[{ inputs: [['P', 1]] }], 'players[0].inputs[0][0]: expected a whole number'],
    [[{ inputs: [1, 'P'] }], 'players[0].inputs[0]: expected [ticks, "keys held"]'],
    [[{}, { character: 'nobody' }], 'players[1].character: no nobody here'],
    [[{}, { x: 900 }], 'players[1].x: expected a number from -800 to 800, but found 900'],
    [[{}, { x: null }], 'players[1].x: expected a number'],
    [[{}, { health: 0 }], 'players[1].health: expected a whole number from 1 to 1000'],
    [[{}, { dummy: { guard: 'al' } }], 'players[1].dummy.guard: "al" is not an option; did you mean "all"?'],
    [[{}, { dummy: { reversal: { hit: '623P' } } }], 'reversal.hit: TESTER has no move “623P”'],
    [[{}, {}, { ticks: undefined }], '"ticks" is missing'],
    [[{}, {}, { ticks: undefined, tikcs: 5 }], 'tikcs: unknown field; did you mean "ticks"?'],
    [[{}, {}, { ticks: 1e9 }], 'limit of 3 hours'],
    [[{}, {}, { version: 2 }], 'version: expected 1'],
    [[{}, {}, { players: [{}] }], 'players: expected exactly two players'],
    [[{}, {}, { objects: [{ id: 100, x: 0 }] }], 'objects[0].id: these characters come with no objects'],
    [[{}, {}, { Ticks: 61 }], 'given twice'],
  ])('%j names the field', async (parts, message) => {
    await expect(read(...parts)).rejects.toThrow(message);
  });

  it.each([
    ['{\n"ticks": 60\n"players": [] }', 'test.json:3: not valid JSON: comma expected'],
    ['', 'test.json: not valid JSON: the file is empty'],
    ['\ufffd\ufffd{\0}\0', 'save it as UTF-8'],
    ['{\n“ticks”: 60 }', 'test.json:2: not valid JSON: invalid symbol at “ticks”: 60 }; use straight'],
    ['[]', 'test.json:1: expected an object'],
    ['['.repeat(100_000), 'test.json:1: its brackets are nested too deeply'],
  ])('that is not an object says why (%#)', async (text, message) => {
    await expect(readText(text)).rejects.toThrow(message);
  });
});

describe('a written scenario', () => {
  it('plays as the take did', async () => {
    await fc.assert(
      fc.asyncProperty(inputsFor(tester, 120), inputsFor(tester, 120), async (first, second) => {
        const setup = { ...setupOf([tester, tester], { spot: 'left' }), settings: { refill: true }, seed: 5 };
        const take = { setup, tracks: [Uint16Array.from(first), Uint16Array.from(second)] };
        expect((await readText(writeScenario({ take, tick: 0, dummy: null }))).take).toEqual(take);
      }),
      { numRuns: 20 },
    );
  });

  it("has the dummy's settings while they explain its inputs, and otherwise the inputs", async () => {
    const dummy = { guard: 'all', tech: 'on', reversal: { block: '5P' } };
    const replay = await read({}, { dummy });
    expect(JSON.parse(writeScenario(replay)).players[1]).toMatchObject({ dummy });

    const changedSince = {
      ...replay,
      dummy: { slots: [], settings: { ...replay.dummy.settings, guard: 'none' } },
    };
    const again = await readText(writeScenario(changedSince));
    expect(again.dummy).toBeNull();
    expect(new Timeline(again.take).hits).toEqual(new Timeline(replay.take).hits);
  });
});
