import { describe, expect, test } from 'vitest';
import { DOWN, LEFT, RIGHT, UP } from '$lib/game/input';
import { attack, foitinCharacter } from '../support/foitin';
import { bout, type Options } from './bout';

const named = (...names: string[]) => Object.fromEntries(names.map((name) => [name, attack()]));
const APART: Options = { x: [-400, 400] };

const fighter = foitinCharacter(
  {
    normals: { P: 'jab', '6P': 'straight', K: 'kick', '2K': 'low', '3K': 'slide', 'P+K': 'both' },
    command_moves: [
      { motion: [2, 6], button: 'P', move: 'short' },
      { motion: [6, 2, 3], button: 'P', move: 'uppercut' },
      { motion: [2, 3, 6], button: 'P', move: 'palm' },
      { motion: [2, 2], button: 'K', move: 'stomp' },
      { motion: [2, 3, 6], button: 'P+K', move: 'great_palm' },
      { motion: [4, 6], charge: 30, button: 'K', move: 'boom' },
    ],
    dashes: { forward: 'dash', back: 'backdash' },
  },
  {
    ...named(
      'straight',
      'kick',
      'low',
      'slide',
      'both',
      'short',
      'uppercut',
      'palm',
      'stomp',
      'great_palm',
      'boom',
    ),
    dash: { total: 12, root_motion: [20, 20, 10] },
    backdash: { total: 15, root_motion: [-30] },
  },
);
const movesOf = (p1: string, options: Options = {}) => bout(fighter, { ...APART, p1, ...options }).moves();

describe('a press', () => {
  test('does not repeat while held', () => {
    expect(movesOf('5P*100')).toEqual(['jab@1']);
  });

  test.each([
    [undefined, 20],
    [1, 23],
    [8, 16],
  ])('with a buffer of %s reaches tick 23 from tick %i, and no earlier', (buffer, earliest) => {
    const room: Options['room'] = buffer ? { buffer } : {};
    expect(movesOf(`5P 5*${earliest - 2} 5K`, { room })).toEqual(['jab@1', 'kick@23']);
    expect(movesOf(`5P 5*${earliest - 3} 5K`, { room })).toEqual(['jab@1']);
  });

  test('keeps the direction that it was made with', () => {
    expect(movesOf('5P 5*19 2K')).toEqual(['jab@1', 'low@23']);
  });

  test('gives way to a later one', () => {
    expect(movesOf('5P 5*18 5P 5 5K')).toEqual(['jab@1', 'kick@23']);
  });

  test('is gone once inputs are forgotten', () => {
    const { match, states } = bout(fighter, { ...APART, p1: '5P 5*20 5K' });
    const state = match.copy(states[22]);
    match.forgetInputs(state);
    match.step(state, 0, 0);
    expect(match.started(state, 0)).toBeNull();
  });
});

test.each([
  ['3K', 'slide'],
  ['1K', 'low'],
  ['2K', 'low'],
  ['4K', 'kick'],
  ['8K', 'kick'],
  ['3P', 'jab'],
  ['6P', 'straight'],
])('the normal for %s is %s, on either side', (input, move) => {
  const { moves } = bout(fighter, { ...APART, p1: input, p2: input });
  expect([moves(0), moves(1)]).toEqual([[`${move}@1`], [`${move}@1`]]);
});

describe('a command move', () => {
  test.each([
    ['2 3 6P', 'palm@3'],
    ['2 1 3 5 6 5P', 'palm@6'],
    ['2*40 3 6P', 'palm@42'],
    ['2 3 6 5*10 5P', 'palm@14'],
    ['2 3 6 5*11 5P', 'jab@15'],
    ['2 6P', 'short@2'],
    ['6 3 2P', 'jab@3'],
    ['6 2 3 6P', 'uppercut@4'],
    ['2 5 2K', 'stomp@3'],
    ['2*5 2K', 'low@6'],
  ])('%s gives %s, on either side', (script, move) => {
    const { moves } = bout(fighter, { ...APART, p1: script, p2: script });
    expect([moves(0), moves(1)]).toEqual([[move], [move]]);
  });

  test('needs its directions before its button, even in the buffer', () => {
    expect(movesOf('5P 5*18 2 3P 6')).toEqual(['jab@1', 'jab@23']);
  });

  test('is timed up to its press, not up to when it comes out', () => {
    expect(movesOf('5P 5*5 2 3 6 5*10 5P')).toEqual(['jab@1', 'palm@23']);
  });

  test('may have a longer window', () => {
    const slow = foitinCharacter(
      { command_moves: [{ motion: [2, 6], window: 20, button: 'P', move: 'palm' }] },
      named('palm'),
    );
    expect(bout(slow, { p1: '2 5*18 6P' }).moves()).toEqual(['palm@20']);
    expect(bout(slow, { p1: '2 5*19 6P' }).moves()).toEqual(['jab@21']);
  });
});

describe('a chord', () => {
  test.each([
    ['5P+K', ['both@1']],
    ['5P 5P+K', ['jab@1', 'both@2']],
    ['5K 5P', ['kick@1', 'both@2']],
    ['5P*2 5P+K', ['jab@1']],
    ['2 3 6P 6P+K', ['palm@3', 'great_palm@4']],
    ['5P 5*17 5P 5P+K', ['jab@1', 'both@23']],
  ])('%s gives %j', (script, moves) => {
    expect(movesOf(script)).toEqual(moves);
  });

  test('is no way round a cancel list', () => {
    const chainer = foitinCharacter(
      { normals: { P: 'jab', K: 'kick', 'P+K': 'both' } },
      { ...named('kick', 'both'), jab: attack({ cancels: ['kick'] }) },
    );
    expect(bout(chainer, { p1: '5P 5*4 5K 5P+K' }).moves()).toEqual(['jab@1', 'kick@6']);
  });
});

describe('a charge', () => {
  test.each([
    ['4*30 6K', 'boom@31'],
    ['4*29 6K', 'kick@30'],
    ['1*10 4*10 1*10 6K', 'boom@31'],
    ['4*20 5 4*20 6K', 'kick@42'],
    ['4*30 5*12 6K', 'boom@43'],
    ['4*30 5*13 6K', 'kick@44'],
    ['4*30 6 4K', 'boom@32'],
  ])('%s gives %s', (script, move) => {
    expect(movesOf(script)).toEqual([move]);
  });

  test('takes a tap in a room that is always charged', () => {
    expect(movesOf('4 6K', { room: { charged: true } })).toEqual(['boom@2']);
    expect(movesOf('6K', { room: { charged: true } })).toEqual(['kick@1']);
  });
});

describe('a dash', () => {
  test.each([
    ['6 5 6', ['dash@3']],
    ['4 5 4', ['backdash@3']],
    ['6*6 5*7 6', ['dash@14']],
    ['6*7 5*7 6', []],
    ['6 2 6', []],
    ['6 5 6P', ['straight@3']],
    ['5P 5*17 6 5 6', ['jab@1', 'dash@23']],
  ])('%s gives %j, on either side', (script, expected) => {
    const { moves } = bout(fighter, { ...APART, p1: script, p2: script });
    expect([moves(0), moves(1)]).toEqual([expected, expected]);
  });

  test('travels by its root motion, and commits the fighter', () => {
    const { at, phases } = bout(fighter, { ...APART, p1: '6 5 6' });
    expect(at(14).x).toBe(-400 + 3.2 + 50);
    expect(phases()).toBe('free 2, movement 12');
  });
});

test('nothing attacks in the air without a j. binding', () => {
  expect(movesOf('8 5*5 5P 2 3 6P')).toEqual([]);
});

test('opposite directions are neutral', () => {
  const { at } = bout(fighter, { ...APART, p1: [LEFT | RIGHT, UP | DOWN] });
  expect([at(1), at(2)]).toMatchObject(new Array(2).fill({ move: 'idle', x: -400, y: 0 }));
});

describe('the list of actions', () => {
  test('is written as the wikis write it', () => {
    expect(fighter.actions.map(({ notation }) => notation).join(' ')).toBe(
      '5P 6P 5K 2K 3K P+K 26P 623P 236P 22K 236P+K [4]6K 66 44',
    );
  });

  test('enters a motion that would jump in the air, to come out on landing', () => {
    const spin = { motion: [6, 2, 4, 8, 6], button: 'P', move: 'spin' };
    const grappler = foitinCharacter({ command_moves: [spin] }, named('spin'));
    const { inputs } = grappler.actions[1];
    expect(bout(grappler, { p1: inputs }).moves()).toEqual([`spin@${inputs.length}`]);
  });

  test('tells a plain button from its neutral version', () => {
    const picky = foitinCharacter({ normals: { '5P': 'still', P: 'jab' } }, named('still'));
    expect(picky.actions.map(({ notation }) => notation)).toEqual(['P', '5P']);
    expect(bout(picky, { p1: picky.actions[0].inputs }).moves()).toEqual(['jab@1']);
  });
});
