import type { Gauge } from '$lib/game/scene';

/** More parts than this would be all gaps. */
const MOST_BANDS = 20;

/** How full each of a gauge's bands is at a level, from 0 to 1. The band that empties last comes first. */
export function bandFills({ max, bands }: Pick<Gauge, 'max' | 'bands'>, level: number): number[] {
  const count = bands > MOST_BANDS ? 1 : Math.max(bands, 1);
  const full = max > 0 ? (level / max) * count : 0;
  return Array.from({ length: count }, (_, band) => Math.min(Math.max(full - band, 0), 1));
}
