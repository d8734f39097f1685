import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lf2 } from '$lib/lf2';
import { referenceLf2 } from '../support/lf2';
import { hasReference, reference } from '../support/reference';
import { Arena, runs } from './arena';

const characters = new Map();

async function arenaOf({ players, objects = [] }) {
  for (const { character } of players) {
    if (!characters.has(character)) characters.set(character, lf2.compile(await referenceLf2(character)));
  }
  const starts = players.map(({ x, z, facing }) => ({
    x,
    z,
    facing: facing === 'left' ? -1 : 1,
    settings: {},
  }));
  return new Arena(
    lf2.match({
      characters: players.map(({ character }) => characters.get(character)),
      starts,
      settings: {},
      objects,
      seed: 0,
    }),
  );
}

/** For each recorded player, wrong frames plus pixels of movement. */
async function errorsOf({ scenario, firstTick, recorded }) {
  const a = await arenaOf(scenario);
  const inputs = scenario.players.map(({ inputs }) =>
    inputs.flatMap(([ticks, held]) => Array(ticks).fill(held)),
  );
  const views = [a.view.fighters];
  for (let tick = 0; tick < scenario.ticks; tick++)
    views.push(a.play(1, inputs[0][tick], inputs[1][tick]).view.fighters);

  return recorded.map((rows, player) =>
    rows.reduce((error, row, index) => {
      const [before, now] = [views[firstTick + index - 1][player], views[firstTick + index][player]];
      const off = (axis, expected) =>
        Math.abs(Math.trunc(now[axis]) - Math.trunc(before[axis]) - expected) || 0;
      return error + (row.frame?.includes(now.frame) === false ? 1 : 0) + off('x', row.dx) + off('y', row.dy);
    }, 0),
  );
}

const sum = (values) => values.reduce((all, value) => all + value, 0);

describe.skipIf(!hasReference)('recordings of the original game', () => {
  it('are matched with less than two thirds of the error of F.LF', async () => {
    const folder = reference('lf2/traces');
    const traces = readdirSync(folder).map((name) => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')));
    const errors = [];
    for (const trace of traces) errors.push(...(await errorsOf(trace)));
    const peer = traces.flatMap(({ peer }) => peer.map(({ frames, pixels }) => frames + pixels));
    expect(sum(errors)).toBeLessThan((sum(peer) * 2) / 3);
  });

  describe('Bandit', () => {
    const bandit = (x, facing) => ({ character: 'original/data/bandit.dat', x, z: 100, facing });
    const bandits = (apart) => arenaOf({ players: [bandit(300, 'right'), bandit(300 + apart, 'left')] });
    const framesOf = (a, player, ticks) => runs(a.watch(ticks, () => a.view.fighters[player].frame));
    const stun = (a) => a.press('A').play(9).press('A').play(9).press('A');

    it('shows a landed punch for 7 ticks, and its victim 220 for 5 and 221 for 4', async () => {
      expect(framesOf((await bandits(50)).press('A', ''), 0, 8)[0][1]).toBe(7);
      expect(framesOf((await bandits(50)).press('A', '', ''), 1, 9)).toEqual([
        [220, 5],
        [221, 4],
      ]);
    });

    it('stuns for 30 ticks with three punches', async () => {
      const a = stun(await bandits(50)).play(2);
      expect(a.watch(40, () => a.p2.frame.state).filter((state) => state === 16)).toHaveLength(30);
    });

    it('floors with the run attack, with no bounce', async () => {
      const a = (await bandits(110)).press('right', '', 'right', 'A');
      a.until(() => a.contacts.length > 0);
      expect(framesOf(a, 1, 13)).toEqual([
        [180, 3],
        [181, 4],
        [182, 4],
        [183, 1],
        [230, 1],
      ]);
    });

    it('bounces for 6 ticks after the super punch', async () => {
      const a = stun(await bandits(50))
        .play(9)
        .press('A');
      expect(framesOf(a, 1, 40)).toContainEqual([185, 6]);
    });

    it('holds an idle grab for 43 ticks', async () => {
      const a = stun(await bandits(47))
        .play(9)
        .press('right');
      expect(a.until(() => a.p1.frame.number === 0)).toBe(43);
    });
  });
});
