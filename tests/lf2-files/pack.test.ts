import { describe, expect, it } from 'vitest';
import { keysOf } from '$lib/game/input';
import type { Contact } from '$lib/game/ruleset';
import type { Scene } from '$lib/game/scene';
import { lf2 } from '$lib/lf2';
import { readLf2 } from '$lib/lf2/files/read';
import { folderTree } from '../support/lf2';

const tree = folderTree('characters/lf2-pack');
const pack = await readLf2(tree);
const [ember, rime] = pack.characters.map(({ data }) => lf2.compile(data));

const BURNING = 203;
const FROZEN = 201;
const [STAFF, TONIC, KEG] = [110, 122, 160];

type Runs = [ticks: number, keys: string][];

const tap = (...keys: string[]): Runs =>
  keys.flatMap((key): Runs => [
    [1, key],
    [1, ''],
  ]);
const wait = (ticks: number): Runs => [[ticks, '']];

const inputsOf = (runs: Runs) =>
  runs.flatMap(([ticks, keys]) => {
    const held = keysOf(ember.buttons).filter(({ name }) => keys.split(' ').includes(name));
    return Array<number>(ticks).fill(held.reduce((input, { bit }) => input | bit, 0));
  });

/** Plays `runs` for one fighter against the other, and then lets everything settle. */
function play(
  fighter: typeof ember,
  apart: number,
  runs: Runs,
  { item = 0, reply = [] as Runs, settings = {} } = {},
) {
  const [x, z] = [500, 150];
  const match = lf2.match({
    characters: [fighter, fighter === ember ? rime : ember],
    starts: [
      { x, z, facing: 1, settings },
      { x: x + apart, z, facing: -1, settings: {} },
    ],
    settings: {},
    objects: item ? [{ id: item, x: x + 12, y: 0, z }] : [],
    seed: 1,
  });
  const state = match.start();
  const [inputs, replies] = [inputsOf([...runs, ...wait(200)]), inputsOf(reply)];
  const scenes: Scene[] = [];
  const contacts: Contact[] = [];
  inputs.forEach((input, tick) => {
    match.step(state, input, replies[tick] ?? 0);
    scenes.push(match.view(state));
    contacts.push(...match.contacts(state).map((contact) => ({ ...contact })));
  });
  expect([match.canAct(state, 0), match.canAct(state, 1)]).toEqual([true, true]);
  const healthOf = (player: number) => scenes.map(({ fighters }) => fighters[player].health.value);
  const framesOf = (player: number) => scenes.map(({ fighters }) => fighters[player].frame);
  const hits = contacts
    .filter(({ result, damage }) => result === 'hit' && damage > 0)
    .map(({ damage }) => damage);
  return { scenes, contacts, hits, healthOf, framesOf };
}

it('opens with no problem, and stays small', () => {
  expect(pack.problems).toEqual([]);
  expect(pack.characters.map(({ data }) => data.id)).toEqual(['ember', 'rime']);
  expect(ember.props.map(({ name }) => name)).toEqual(['Staff', 'Tonic', 'Keg']);
  expect(tree.paths.reduce((sum, path) => sum + tree.size(path), 0)).toBeLessThan(1_500_000);
});

describe('specials', () => {
  it.each([
    ['fire bolt', ember, 'right A', [15, 300], 42, BURNING],
    ['rising flame', ember, 'up A', [20, 45], 70, BURNING],
    ['blaze rush', ember, 'right J', [30, 130], 55, BURNING],
    ['eruption', ember, 'down J', [45, 95], 65, BURNING],
    ['frost shard', rime, 'right A', [15, 300], 28, FROZEN],
    ['sleet slide', rime, 'right J', [30, 130], 40, 180],
    ['ice spire', rime, 'down J', [40, 85], 45, FROZEN],
  ])('%s hits once, near or far, and can be blocked', (_, fighter, keys, distances, damage, reaction) => {
    const runs = tap('D', ...keys.split(' '));
    for (const apart of distances) {
      const { hits, framesOf, scenes } = play(fighter, apart, runs);
      expect(hits).toEqual([damage]);
      expect(framesOf(1)).toContain(reaction);
      expect(scenes.at(-1)!.objects).toEqual([]);
    }
    const guards = Array.from({ length: 12 }, (_, delay) =>
      play(fighter, distances[0], runs, { reply: [...wait(3 + delay), ...tap('D')] }),
    );
    expect(guards.some(({ contacts }) => contacts[0]?.result === 'block')).toBe(true);
  });

  it('cold grasp takes an opponent out of a guard', () => {
    const { framesOf } = play(rime, 50, tap('D', 'down', 'A'), { reply: [...wait(4), ...tap('D')] });
    expect(framesOf(1)[framesOf(0).indexOf(120) - 1]).toBe(110);
    expect(framesOf(1)).toContain(130);
  });

  it('a frost shard breaks its own ice spire, and does not hang against it', () => {
    const { scenes } = play(rime, 400, [...tap('D', 'down', 'J'), ...wait(24), ...tap('D', 'right', 'A')]);
    const counts = scenes.map(({ objects }) => objects.length);
    expect(Math.max(...counts)).toBe(2);
    expect(counts.filter((count) => count === 2).length).toBeLessThan(15);
    expect(counts.lastIndexOf(1) - counts.lastIndexOf(2)).toBeLessThan(15);
  });

  it('sends a fire bolt back when it is punched', () => {
    const tries = Array.from({ length: 20 }, (_, delay) =>
      play(ember, 250, tap('D', 'right', 'A'), { reply: [...wait(10 + delay), ...tap('A')] }),
    );
    expect(
      tries.some(({ framesOf }) => framesOf(0).includes(BURNING) && !framesOf(1).includes(BURNING)),
    ).toBe(true);
  });
});

describe.each([
  ['Ember', ember, { finisher: 48, jump: 38, run: 42, dash: 58 }],
  ['Rime', rime, { finisher: 52, jump: 36, run: 46, dash: 62 }],
])('%s', (_, fighter, damage) => {
  const punch = [...tap('A'), ...wait(12)];
  const stun = [...punch, ...punch, ...punch];
  const run = [...tap('right', 'right'), ...wait(2)];
  const pickUp = [...wait(20), ...tap('A'), ...wait(14)];

  it('stuns with three punches, and finishes with the fourth', () => {
    const { hits, framesOf } = play(fighter, 32, [...stun, ...punch]);
    expect(framesOf(1)).toContain(226);
    expect(hits.slice(3)).toEqual([damage.finisher]);
  });

  it('attacks from a jump, a run and a dash', () => {
    expect(play(fighter, 30, [...tap('J'), ...wait(14), ...tap('A')]).hits).toEqual([damage.jump]);
    expect(play(fighter, 110, [...run, ...tap('A')]).hits).toEqual([damage.run]);
    expect(play(fighter, 220, [...run, ...tap('J'), ...wait(2), ...tap('A')]).hits).toEqual([damage.dash]);
  });

  it('grabs a stunned opponent, knees and throws', () => {
    const { healthOf, framesOf } = play(fighter, 32, [
      ...stun,
      [6, 'right'],
      ...wait(6),
      ...punch,
      ...tap('right A'),
    ]);
    const health = healthOf(1);
    const losses = health.slice(1).map((value, tick) => health[tick] - value);
    expect(framesOf(0)).toEqual(expect.arrayContaining([121, 123, 232, 234]));
    // Regeneration may give 1 back on the same tick.
    expect(losses.filter((loss) => loss > 0).slice(3)).toEqual([
      expect.toBeOneOf([17, 18]),
      expect.toBeOneOf([44, 45]),
    ]);
  });

  it('swings and throws the staff', () => {
    for (const apart of [25, 70])
      expect(play(fighter, apart, [...pickUp, ...tap('A')], { item: STAFF }).hits).toEqual([36]);
    expect(play(fighter, 280, [...pickUp, ...run, ...tap('right A')], { item: STAFF }).hits).toEqual([34]);
  });

  it('lifts and throws the keg', () => {
    const { hits, framesOf } = play(fighter, 120, [...pickUp, ...tap('A')], { item: KEG });
    expect(framesOf(0)).toContain(12);
    expect(hits).toEqual([64]);
  });

  it('heals by drinking the tonic', () => {
    const { healthOf } = play(fighter, 400, [...pickUp, ...tap('A')], {
      item: TONIC,
      settings: { health: 100 },
    });
    // Health cannot pass dark hp, which gains 2 for each 5 of the bottle's 200.
    expect(healthOf(0).at(-1)).toBe(100 + (200 / 5) * 2);
  });
});
