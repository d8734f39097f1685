import { PLAYERS } from '../lib/game/player';
import { signed } from '../lib/lab/advantage';
import type { Timeline } from '../lib/lab/timeline';
import { totalsOf, traceEnd, traceHits, traceTicks, type TracedPlayer } from '../lib/replay/trace';
import { figure, lineOf, tableOf, text } from './columns';

/** Ticks are printed as they are played, so their columns' widths are set beforehand. */
const WIDTHS = { tick: 6, move: 16, frame: 5, place: 7, facing: 6, health: 6 };

const pixels = (value: number): string => String(Math.round(value * 10) / 10);

const hasDepth = ({ ruleset: { stage } }: Timeline): boolean => stage.minZ < stage.maxZ;

/** The columns that describe one fighter, after the move. */
function stateColumns(timeline: Timeline) {
  const axes = hasDepth(timeline) ? (['x', 'y', 'z'] as const) : (['x', 'y'] as const);
  return {
    headings: [figure('Frame'), ...axes.map(figure), text('Facing'), figure('Health')],
    widths: [WIDTHS.frame, ...axes.map(() => WIDTHS.place), WIDTHS.facing, WIDTHS.health],
    cells: (player: TracedPlayer): string[] => [
      String(player.frame),
      ...axes.map((axis) => pixels(player[axis])),
      player.facing,
      String(player.health),
    ],
  };
}

function* tickTable(timeline: Timeline): Generator<string> {
  const state = stateColumns(timeline);
  const headings = [
    figure('Tick'),
    ...PLAYERS.flatMap((player) => [text(`P${player + 1} move`), ...state.headings]),
  ];
  const widths = [WIDTHS.tick, ...PLAYERS.flatMap(() => [WIDTHS.move, ...state.widths])];
  const line = (cells: string[]): string => lineOf(cells, headings, widths);
  yield line(headings.map(({ label }) => label));
  for (const {
    tick,
    players: [first, second],
  } of traceTicks(timeline)) {
    yield line([String(tick), first.move, ...state.cells(first), second.move, ...state.cells(second)]);
  }
}

function hitTable(timeline: Timeline): string[] {
  if (timeline.hits.length === 0) return ['Nothing landed.\n'];
  return tableOf(
    [
      figure('Tick'),
      text('By'),
      text('Move'),
      text('Result'),
      ...['Damage', 'Combo', 'Advantage'].map(figure),
    ],
    Array.from(traceHits(timeline), (hit) => [
      String(hit.tick),
      `P${hit.attacker}`,
      hit.move,
      [hit.result, hit.detail, hit.knockdown && 'knockdown'].filter(Boolean).join(', '),
      String(hit.damage),
      String(hit.combo),
      signed(hit.advantage),
    ]),
  );
}

export function* summaryTable(timeline: Timeline): Generator<string> {
  const state = stateColumns(timeline);
  const [{ players }, totals] = [traceEnd(timeline), totalsOf(timeline)];
  yield `After ${timeline.length} ticks:\n`;
  yield* tableOf(
    [
      text('Player'),
      text('Move'),
      ...state.headings,
      ...['Hits', 'Blocked', 'Dealt', 'Longest combo'].map(figure),
    ],
    PLAYERS.map((player) => {
      const { hits, blocked, damage, longestCombo } = totals[player];
      return [
        `P${player + 1} ${timeline.setup.characters[player].data.name}`,
        players[player].move,
        ...state.cells(players[player]),
        ...[hits, blocked, damage, longestCombo].map(String),
      ];
    }),
  );
}

export function* traceTables(timeline: Timeline): Generator<string> {
  yield* tickTable(timeline);
  yield '\n';
  yield* hitTable(timeline);
  yield '\n';
  yield* summaryTable(timeline);
}
