import { describe, expect, it } from 'vitest';
import { attack, foitinFiles } from '../support/foitin';
import { workFolder } from './command';

const { framelab, json } = workFolder(
  foitinFiles(
    { normals: { P: 'poke', K: 'kick' }, command_moves: [{ motion: [2, 3, 6], button: 'P', move: 'palm' }] },
    {
      // +8 on hit.
      kick: attack({ startup: 9, recovery: 10, hitstun: 20, hitstop: 8, damage: 60 }),
      // +4 on hit.
      poke: attack({ startup: 6, recovery: 8, hitstun: 14, hitstop: 10, damage: 30, cancels: ['palm'] }),
      palm: attack({ startup: 7, damage: 100 }),
    },
    'mine',
  ),
);

describe('framelab combo', () => {
  it('gives one window a joint, without buffer or hitstop, and a link that plays the combo', () => {
    const result = json('combo', 'mine', '5k,5p xx 236P');
    // The link has 8 - 6 + 1 ticks. The cancel has the 2 active ticks after the hit, and 4 more.
    expect(result).toMatchObject({ combos: true, hits: 3, windows: [3, 6], notation: '5K, 5P > 236P' });
    const { hits } = json('run', result.link);
    expect(hits.map(({ combo }) => combo)).toEqual([1, 2, 3]);
    expect(hits.reduce((sum, { damage }) => sum + damage, 0)).toBe(result.damage);
  });

  it('exits with 1 and still prints JSON when it does not combo', () => {
    const { status, stdout, stderr } = framelab(['combo', 'mine', '5P, 5K', '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      combos: false,
      hits: 1,
      damage: 30,
      windows: [],
      failure: { step: 2, move: '5K', reason: 'needs +9, has +4' },
    });
    expect(stderr).toContain('Move 2, 5K: needs +9, has +4.');
  });

  it('prints a table, in either game', () => {
    const { status, stdout } = framelab(['combo', 'rime', 'D>A, D>J']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^D>J +link +\d+ +\d+ ticks$/m);
    expect(stdout).toContain('2 hits, 68 damage.');
  });

  it('names a move that the character lacks', () => {
    const { status, stderr } = framelab(['combo', 'mine', '5K, 214K']);
    expect(status).toBe(1);
    expect(stderr).toContain('no move “214K”');
    expect(framelab(['combo', 'mine']).status).toBe(2);
  });
});
