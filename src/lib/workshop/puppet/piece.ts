import type { Shape } from './outline';
import type { Paint } from './palette';
import type { LimbBone, Side, TrunkBone } from './skeleton';

/** Shapes by the bone that each is drawn on. `|` parts several shapes on one bone. */
export type Shapes = Partial<Record<LimbBone | TrunkBone, Shape>>;

/** One outlined, shaded thing that moves with the bones: a bare arm, a boot, a head of hair. */
export interface Piece {
  /** Within a layer, later pieces cover earlier ones. `arm` and `leg` are drawn once for each side. */
  layer: 'back' | 'leg' | 'torso' | 'head' | 'arm';
  /** Worn on this side alone. */
  side?: Side;
  paint: Paint;
  /** United, so that no seam shows at a joint. */
  shapes: Shapes;
  /** Areas of another colour, cut to the piece. */
  patches?: readonly (readonly [Paint, Shapes])[];
  /** Folds, seams and muscles. */
  lines?: Shapes;
  /** Drawn without outline or shadow, as an eye is. */
  flat?: boolean;
}

export type Gear = readonly Piece[];
