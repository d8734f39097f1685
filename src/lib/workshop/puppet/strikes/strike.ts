import type { Posture } from '../postures';
import type { Side } from '../skeleton';

export type Limb = `${Side}${'Hand' | 'Elbow' | 'Foot' | 'Knee'}` | 'chest';

/** One blow. Its postures are laid over the one that it starts from. */
export interface Strike {
  from: 'stand' | 'crouch' | 'air';
  /** What lands the blow. */
  limb: Limb;
  /** The degrees that the limb swings through: positive from above, negative from below, 0 for a thrust. */
  arc: number;
  /** The radius of a flame around the limb, for a special move. */
  energy?: number;
  windUp: Posture;
  impact: Posture;
  /** Laid over the impact. */
  followThrough: Posture;
}
