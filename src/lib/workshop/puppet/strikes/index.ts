import type { Pose } from '../pose';
import { POSTURES } from '../postures';
import { KICKS } from './kicks';
import { PUNCHES } from './punches';
import type { Strike } from './strike';

export const STRIKES = { ...PUNCHES, ...KICKS };

const STARTS = { stand: {}, crouch: POSTURES.crouch, air: { ...POSTURES.tuck, wind: 1.15 } };

/** A strike's key poses for the fighter whose stance it is. */
export function posesOf(
  strike: Strike,
  stance: Pose,
): Record<'rest' | 'windUp' | 'impact' | 'followThrough', Pose> {
  const rest = { ...stance, ...STARTS[strike.from] };
  const impact: Pose = { ...rest, face: 'shout', wind: Math.max(rest.wind, 0.9), ...strike.impact };
  return {
    rest,
    windUp: { ...rest, ...strike.windUp },
    impact,
    followThrough: { ...impact, wind: impact.wind - 0.2, ...strike.followThrough },
  };
}
