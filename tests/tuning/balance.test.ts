import { describe, expect, it } from 'vitest';
import { answerTo } from '$lib/analysis/questions';
import { describeProblem } from '$lib/game/problem';
import { scan } from '$lib/library/scan';
import { checkBalance } from '$lib/workshop/balance';
import { fighter, frame, open } from '../lf2-files/samples';
import { foitinFolder, png } from '../library/samples';
import { attack } from '../support/foitin';
import { folderTree } from '../support/lf2';
import { memoryTree } from '../support/tree';
import { poker } from './cast';

const EFFORT = 1500;

const findingsOn = (character) => answerTo(checkBalance(character, EFFORT)).findings;

describe('in play', () => {
  it('finds a hitbox above the top of any jump, and lets an anti-air be', () => {
    const at = (y: number) => poker({ hitstun: 12, hitboxes: { '5-7': [[0, y, 100, 20]] } });
    expect(findingsOn(at(-1000))).toMatchObject([{ check: 'hitbox', move: 'poke' }]);
    expect(findingsOn(at(-360))).toEqual([]);
  });

  it('finds a cancel into a move that is slower than the hitstun', () => {
    const into = (startup: number, fields = {}) =>
      poker(
        { hitstun: 12, cancels: ['smash'], ...fields },
        { command_moves: [{ motion: [2, 3, 6], button: 'P', move: 'smash' }] },
        { smash: attack({ startup, knockdown: true }) },
      );
    expect(findingsOn(into(13))).toMatchObject([
      { check: 'cancel', move: 'poke', message: expect.stringContaining('5K > 236P') },
    ]);
    expect(findingsOn(into(12))).toEqual([]);
    expect(findingsOn(into(13, { counter_hit: { hitstun: 2 } }))).toEqual([]);
  });

  it('finds a move that links into itself for ever, but not one that pushes out of range', () => {
    expect(findingsOn(poker({ hitstun: 17, pushback: 0 }))).toMatchObject([{ check: 'infinite' }]);
    expect(findingsOn(poker({ hitstun: 16, pushback: 0 }))).toEqual([]);
    expect(findingsOn(poker({ hitstun: 17, pushback: 12 }))).toEqual([]);
  });
});

describe('in the files', () => {
  async function warningsOn(more: object) {
    const { characters, problems } = await scan(memoryTree({ ...foitinFolder('ann'), ...more }));
    expect(characters).toHaveLength(1);
    return problems.map(describeProblem);
  }

  it('finds a move that nothing leads to, unless it is parked', async () => {
    expect(await warningsOn({ 'moves/spare/data.json': attack(), 'moves/_old/data.json': attack() })).toEqual(
      [expect.stringMatching(/^moves\/spare\/data.json.*nothing leads to/)],
    );
  });

  it.each([
    [[20, 130, 90, 30], 'under the floor'],
    [[20, -130, 0, 30], 'no area'],
  ])('finds that the box %j cannot connect', async (box, fault) => {
    const jab = attack({ hitboxes: { '5-7': [[20, -130, 90, 30], box] } });
    expect(await warningsOn({ 'moves/jab/data.json': jab })).toEqual([expect.stringContaining(fault)]);
  });

  it('finds a frame of another size', async () => {
    expect(await warningsOn({ 'moves/jab/frames/0001.png': png('#fff', undefined, 90, 160) })).toEqual([
      expect.stringContaining('moves/jab/frames: 0001.png is 90 x 160 px where most frames are 80 x 160 px'),
    ]);
  });

  it('finds the same in LF2', async () => {
    const itr = (w: number) => `itr: kind: 0 x: 0 y: 0 w: ${w} h: 10 itr_end:`;
    const frames = [
      frame(0, 'hit_Fa: 240'),
      frame(60, itr(0)),
      frame(240, 'next: 241'),
      frame(241, itr(9)),
      frame(250, itr(9)),
    ];
    const { warnings } = await open({ 'a.txt': fighter(frames.join('')) });
    expect(warnings).toEqual([
      expect.stringContaining('can never connect: frame 60.'),
      expect.stringContaining('leads to these attacking frames: 250 pose.'),
    ]);
  });
});

it('has nothing to say of the bundled characters', async () => {
  const { characters, problems } = await scan(folderTree('characters'));
  expect(problems).toEqual([]);
  expect(characters.flatMap(({ character }) => findingsOn(character))).toEqual([]);
});
