import type { Pair } from '$lib/game/player';
import { signed } from '$lib/lab/advantage';
import type { Gap, Meter } from '$lib/lab/meter';
import { PHASE_STYLES } from './phases';

export const gapLabel = ({ after, length }: Gap): string =>
  after === 'hit' ? `${length} late` : `gap ${length}`;

/** The meter in words, for screen readers. */
export function describeMeter({ rows, gaps, advantages }: Meter, names: Pair<string>): string {
  const runs = rows.map((row, player) => {
    const parts = row.runs.map(({ phase, length }) => `${PHASE_STYLES[phase].label} ${length}`);
    return `${names[player]}: ${parts.join(', ') || 'free'}.`;
  });
  return [
    ...runs,
    ...gaps.map((gap) => `${gapLabel(gap)}.`),
    ...advantages.map(({ attacker, ticks }) => `${names[attacker]} is ${signed(ticks)}.`),
    ...rows.flatMap(({ moves }, player) =>
      moves.length > 0
        ? `${names[player]} does ${moves.map(({ action }) => action.notation).join(', ')}.`
        : [],
    ),
  ].join(' ');
}
