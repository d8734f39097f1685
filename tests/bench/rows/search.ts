import { execFileSync } from 'node:child_process';
import { ComboSearch, originAt, type Origin } from '$lib/analysis/search';
import type { Character } from '$lib/game/character';
import { foitin } from '$lib/foitin';
import { compileCharacter } from '$lib/library/rulesets';
import { openBundled } from '../../../src/cli/disk';
import { attack, foitinCharacter } from '../../support/foitin';
import { largeData } from '../../support/large';
import { medianTime, milliseconds, type Benchmark, type Row } from '../row';

const RUNS = 3;
const FOITIN_FIGHTERS = ['alpha', 'bravo', 'charlie'];
const LF2_FIGHTERS = ['ember', 'rime'];
const BUTTONS = [...'ABCDEFGH'];
const DIRECTIONS = ['', 2, 6, 4, 3];
const MOTIONS = ['236', '214', '623', '421', '41236', '63214', '22', '2141236'];
const SPECIAL_SHARE = 0.6;

function searchToEnd(origin: Origin) {
  const search = new ComboSearch(origin);
  while (search.advance());
  if (!search.findings().complete) throw new Error('the search was not complete');
}

function searchToFirstCombo(origin: Origin) {
  const search = new ComboSearch(origin);
  while (search.advance() && !search.findings().combos.some(({ hits }) => hits > 1));
}

const solveFromCold = (id: string) =>
  execFileSync(process.execPath, ['dist/framelab.js', 'solve', id], { stdio: 'ignore' });

/**
 * A fighter with Street Fighter's proportions at any size: a third of its normals are plus enough to link into its
 * fastest, half cancel into three specials each, and the specials knock down.
 */
function fighterWith(attacks: number): Character {
  const specials = Array.from({ length: attacks * SPECIAL_SHARE }, (_, index) => `special${index}`);
  const normals = Array.from({ length: attacks - specials.length }, (_, index) => `normal${index}`);
  const normalOf = (index: number) => {
    const startup = 4 + ((index * 3) % 8);
    const advantage = index % 3 === 2 ? startup - 1 : -(index % 4);
    const cancels =
      index % 2 === 0 ? [0, 1, 2].map((offset) => specials[(index + offset) % specials.length]) : [];
    return attack({
      startup,
      hitstun: 12 + advantage,
      damage: 8 * startup + index,
      reach: 90 + 6 * startup,
      pushback: 8,
      hitstop: 9,
      cancels,
    });
  };
  const specialOf = (index: number) =>
    attack({ startup: 8 + (index % 9), recovery: 20, damage: 80 + index, reach: 170, knockdown: true });
  const buttonOf = (index: number) => BUTTONS[index % BUTTONS.length];
  const groupOf = (index: number) => Math.floor(index / BUTTONS.length);
  return foitinCharacter(
    {
      normals: Object.fromEntries(
        normals.map((move, index) => [DIRECTIONS[groupOf(index)] + buttonOf(index), move]),
      ),
      command_moves: specials.map((move, index) => ({
        motion: [...MOTIONS[groupOf(index)]].map(Number),
        button: buttonOf(index),
        move,
      })),
    },
    Object.fromEntries([
      ...normals.map((move, index) => [move, normalOf(index)]),
      ...specials.map((move, index) => [move, specialOf(index)]),
    ]),
  );
}

const search: Benchmark = async () => {
  const bundled = openBundled('characters');
  async function slowest(ids: string[], work: (origin: Origin) => void) {
    const fighters = await Promise.all(ids.map(async (id) => compileCharacter((await bundled.byId(id))!)));
    const origins = fighters.flatMap((fighter) =>
      [false, true].map((corner) => originAt([fighter, fighter], { corner })),
    );
    return Math.max(...origins.map((origin) => medianTime(RUNS, () => work(origin))));
  }
  const large = foitin.compile(largeData(300));
  const row = (what: string, value: number, atMost: number): Row => ({
    what,
    value,
    unit: 'ms',
    target: { atMost },
  });

  return [
    row(
      'Combo search, first results, slowest bundled fighter',
      await slowest([...FOITIN_FIGHTERS, ...LF2_FIGHTERS], searchToFirstCombo),
      100,
    ),
    row('Complete combo search, slowest bundled FOITIN', await slowest(FOITIN_FIGHTERS, searchToEnd), 1000),
    row('Complete combo search, slowest bundled LF2', await slowest(LF2_FIGHTERS, searchToEnd), 1000),
    row(
      'framelab solve, whole process, slowest bundled fighter',
      Math.max(
        ...[...FOITIN_FIGHTERS, ...LF2_FIGHTERS].map((id) => medianTime(RUNS, () => solveFromCold(id))),
      ),
      1000,
    ),
    row(
      'Combo search, first results, 300 moves',
      milliseconds(() => searchToFirstCombo(originAt([large, large]))),
      1000,
    ),
    ...[10, 30, 100].map((attacks) => {
      const fighter = fighterWith(attacks);
      const time = medianTime(RUNS, () => searchToEnd(originAt([fighter, fighter])));
      return row(`Complete combo search, ${attacks} attacks`, time, 5000);
    }),
  ];
};

export default search;
