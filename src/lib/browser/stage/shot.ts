import { bothPlayers } from '../../game/player';
import type { Scene } from '../../game/scene';
import { between } from '../../lab/events';
import type { Timeline } from '../../lab/timeline';
import type { Shot } from './draw';
import { impactOf } from './impact';
import { SPARK_SECONDS, type Spark } from './sparks';

/** Sparks follow from the take and the tick alone, so stepping back plays them backward. */
export function sparksAt({ hits, ruleset }: Pick<Timeline, 'hits' | 'ruleset'>, tick: number): Spark[] {
  const life = Math.round(SPARK_SECONDS * ruleset.tickRate);
  return between(hits, tick - life + 1, tick).map((hit) => ({
    impact: impactOf(hit),
    x: hit.x,
    y: hit.y,
    z: hit.z,
    age: (tick - hit.tick) / life,
    seed: hit.tick,
  }));
}

/** The picture of one tick of a timeline, whose `scene` it is. */
export const shotOf = (
  timeline: Timeline,
  tick: number,
  scene: Scene,
  looks: Pick<Shot, 'art' | 'overlays' | 'calm'>,
): Shot => ({
  ...looks,
  scene,
  stage: timeline.ruleset.stage,
  colors: bothPlayers((player) => timeline.setup.characters[player].data.color),
  sparks: sparksAt(timeline, tick),
});
