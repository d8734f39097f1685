import { max } from 'd3-array';
import type { Character } from '../../game/character';
import { LEFT, NEUTRAL, RIGHT, type Input } from '../../game/input';
import type { FighterView } from '../../game/scene';
import { setupOf } from '../../lab/places';
import { matchOf } from '../../lab/play';
import type { Figures } from './moves';

const LONGEST_JUMP_SECONDS = 10;

const rounded = (pixels: number): number => Math.round(pixels * 10) / 10;

/** The fighter on each tick, from tick 0, with the opponent out of the way. */
function watch(character: Character, ticks: number, inputAt: (index: number) => Input): FighterView[] {
  const { minX, maxX } = character.ruleset.stage;
  const match = matchOf(setupOf([character, character], { spot: 'right', apart: (maxX - minX) / 2 }));
  const state = match.start();
  const views = [match.view(state).fighters[0]];
  for (let index = 0; index < ticks; index++) {
    match.step(state, inputAt(index), NEUTRAL);
    views.push(match.view(state).fighters[0]);
  }
  return views;
}

/** What belongs to no move, measured by standing, walking and jumping. */
export function fighterFigures(character: Character): Figures {
  const { tickRate, stances } = character.ruleset;
  function walk(input: Input): string {
    const [from, to] = watch(character, tickRate / 2, () => input).slice(-2);
    return `${rounded(Math.abs(to.x - from.x) * tickRate)} px/s`;
  }
  const jump = stances.find(({ id }) => id === 'jump')!.inputs;
  const views = watch(character, LONGEST_JUMP_SECONDS * tickRate, (index) =>
    index === 0 ? jump[0] : NEUTRAL,
  );
  return new Map([
    ['health', String(views[0].health.max)],
    ...views[0].gauges.map(({ label, max }): [string, string] => [label.toLowerCase(), String(max)]),
    ['forward walk', walk(RIGHT)],
    ['back walk', walk(LEFT)],
    ['jump height', `${rounded(max(views, ({ y }) => -y)!)} px`],
    ['time in the air', `${views.filter(({ y }) => y < 0).length} ticks`],
  ]);
}
