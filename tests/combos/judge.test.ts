import { describe, expect, it } from 'vitest';
import { finish } from '$lib/lab/combo/work';
import { setupFor } from '$lib/lab/trial/bundled';
import { preparing } from '$lib/lab/trial/drill';
import { trialFor } from '$lib/lab/trial/from-take';
import { trackOf } from '../support/play';
import { attemptAt } from './attempt';
import { cast } from './cast';

const drillOf = (id, notation, { confirm = 0, ...place } = {}) =>
  finish(preparing(trialFor(notation, confirm), setupFor({ place }, [cast[id], cast[id]])));

/** Keys by the tick on which they are held; `[from, to, keys]` holds them for longer. */
function judge(drill, held, blocks = false) {
  const track = new Uint16Array(400);
  for (const entry of held) {
    const [input] = trackOf(drill.setup.characters[0], [[1, entry.at(-1)]]);
    track.fill(input, entry[0] - 1, entry.at(-2));
  }
  return attemptAt(drill, track, blocks);
}

const quarterCircle = (press) => [
  [press - 2, 'down'],
  [press - 1, 'down right'],
  [press, 'right P'],
];

/*
 * 5K on tick 1 lasts 24 ticks and has 11 of hitstop, so alpha is free on tick 36. He is +9 and 6P starts up in 8, so
 * it can begin on 36 or 37, and the buffer takes presses from 33. From 36 it hits on 43, and after the hitstop it
 * can be cancelled on 55 to 61.
 */
describe('an attempt at 5K, 6P > 236P', () => {
  const drill = drillOf('alpha', '5K, 6P > 236P');
  const kick = [1, 'K'];

  it.each([33, 36, 37])('passes with the link pressed on tick %i', (press) => {
    const verdict = judge(drill, [kick, [press, 'right P'], ...quarterCircle(56)]);
    expect(verdict).toMatchObject({ passed: true, step: null });
    expect(verdict.presses[0]).toEqual({ step: 1, at: press - 36, from: -3, to: 1 });
  });

  it('can be started at leisure, after a walk', () => {
    const late = [[1, 30, 'right'], [101, 'K'], [136, 'right P'], ...quarterCircle(156)];
    expect(judge(drill, late).passed).toBe(true);
  });

  it.each([
    ['6P was 1 tick late', 1, [[38, 'right P']]],
    ['6P was 2 ticks late', 1, [[39, 'right P'], ...quarterCircle(58)]],
    ['6P was 3 ticks early', 1, [[30, 'right P']]],
    [
      '6P was 1 tick early',
      1,
      [
        [20, 'right P'],
        [32, 'right P'],
      ],
    ],
    ['6P was not pressed', 1, []],
    ['2P came out instead of 6P', 1, [[36, 'down P']]],
    [
      '236 missed the 3',
      2,
      [
        [36, 'right P'],
        [54, 55, 'down'],
        [56, 'right P'],
      ],
    ],
    [
      '236 missed the 6',
      2,
      [
        [36, 'right P'],
        [54, 'down'],
        [55, 'down right'],
        [56, 'down right P'],
      ],
    ],
    ['236P was 2 ticks late', 2, [[36, 'right P'], ...quarterCircle(63)]],
    ['236P was 19 ticks late', 2, [[36, 'right P'], ...quarterCircle(80)]],
  ])('says “%s”', (message, step, rest) => {
    expect(judge(drill, [kick, ...rest])).toMatchObject({ passed: false, step, message });
  });

  it('names a wrong opener, and one from too far away', () => {
    expect(judge(drill, [[1, 'P']]).message).toBe('5P came out instead of 5K');
    const { message } = judge(drill, [
      [1, 90, 'left'],
      [100, 'K'],
    ]);
    expect(message).toMatch(/^5K was out of range: \d+ px short$/);
  });

  it('is not judged until something is tried', () => {
    expect(
      judge(drill, [
        [1, 30, 'left'],
        [50, 'up'],
      ]),
    ).toBeNull();
  });
});

describe('a hit confirm', () => {
  const drill = drillOf('alpha', '5K, 6P > 236P', { confirm: 2 });
  const opening = [
    [1, 'K'],
    [36, 'right P'],
  ];
  const whole = [...opening, ...quarterCircle(56)];

  it('scores finishing on hit and stopping on block', () => {
    expect(judge(drill, whole, false)).toMatchObject({ passed: true, guarded: false });
    expect(judge(drill, opening, true)).toMatchObject({ passed: true, guarded: true });
  });

  it('fails stopping on hit and finishing on block', () => {
    expect(judge(drill, opening, false)).toMatchObject({ passed: false, message: '236P was not pressed' });
    expect(judge(drill, whole, true)).toMatchObject({
      passed: false,
      message: 'It was blocked, and 236P still came out',
    });
  });

  it('is refused where there is nothing to confirm', () => {
    expect(() => drillOf('charlie', '214K, 623P', { confirm: 1 })).toThrow('cannot be blocked');
    expect(() => drillOf('alpha', '5K, 6P', { confirm: 2 })).toThrow('one to finish with');
  });
});

it('counts a charge that was too short', () => {
  const drill = drillOf('bravo', '2K > [4]6P');
  const attempt = (since) =>
    judge(drill, [
      [since, 40, 'down left'],
      [41, 'down left K'],
      [42, 59, 'down left'],
      [60, 'right P'],
    ]);
  expect(attempt(1).passed).toBe(true);
  expect(attempt(30).message).toBe('[4]6P was charged for 30 of 40 ticks');
});

it('takes the buttons of a throw one tick apart', () => {
  expect(
    judge(drillOf('alpha', 'P+K'), [
      [5, 'P'],
      [6, 'P K'],
    ]).passed,
  ).toBe(true);
});

it('blames a jump-in that was too high for the link', () => {
  const { step, message } = judge(drillOf('alpha', '8j.P, 5K'), [
    [1, 'up'],
    [6, 'P'],
    [70, 'K'],
  ]);
  expect(step).toBe(0);
  expect(message).toMatch(/^j\.P was \d+ ticks early/);
});

it("takes Little Fighter 2's keys one after another, and names one that is left out", () => {
  const drill = drillOf('rime', 'D>A, D>J');
  const shard = [
    [1, 2, 'D'],
    [4, 'right'],
    [6, 8, 'A'],
  ];
  expect(judge(drill, [...shard, [40, 'D'], [42, 'right'], [44, 46, 'J']]).passed).toBe(true);
  expect(judge(drill, [...shard, [40, 'D'], [44, 46, 'J']]).message).toBe('D>J missed forward');
});

it('does not blame a projectile that is still on its way', () => {
  const drill = drillOf('rime', 'D>A, >>A', { apart: 300 });
  expect(
    judge(drill, [
      [1, 'D right A'],
      [24, 'A'],
    ]).message,
  ).toMatch(/^A2? came out instead of >>A$/);
});

it('says when a motion is whole and still gives nothing', () => {
  const drill = drillOf('alpha', '5K, 6P > 236P');
  const slow = [
    [1, 'K'],
    [33, 'right P'],
    [34, 'down'],
    [35, 60, 'down right'],
    [61, 'right P'],
  ];
  expect(judge(drill, slow).message).toBe('236P did not come out; its motion may have been too slow');
});

it('refuses a trial that cannot be done', () => {
  expect(() => drillOf('alpha', '5P, 6P')).toThrow('6P: needs +8, has -2');
});
