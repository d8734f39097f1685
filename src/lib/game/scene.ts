import type { Facing } from './input';
import type { Pair, Player } from './player';

/*
 * What a state looks like, in stage pixels: x grows to the right, y grows downward from the floor at 0, and z
 * grows toward the viewer.
 */

export interface Rect {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** A box where it stands on the stage, already mirrored. */
export interface Box extends Rect {
  /** `other` is anything else that touches, such as a pick-up or an obstacle. */
  kind: 'hit' | 'hurt' | 'push' | 'throw' | 'other';
  label?: string;
  /** A hurtbox that some attacks pass through. */
  invulnerable?: boolean;
  /** How far it reaches in z, each way. */
  depth?: number;
}

/** A named spot on a body, such as where it holds a weapon. */
export interface Point {
  label: string;
  x: number;
  y: number;
}

export interface Sprite {
  /** Whose file tree holds the image. */
  owner: Player;
  image: string;
  /** The part to draw; null for all of it. */
  cell: Rect | null;
  /** The pixel of the cell that stands on the body's position; null for bottom centre. */
  pivot: { x: number; y: number } | null;
}

export interface Body {
  x: number;
  y: number;
  z: number;
  facing: Facing;
  /** `none` is a frame that shows nothing on purpose; `missing` has no art, and is drawn from its boxes. */
  sprite: Sprite | 'none' | 'missing';
  boxes: Box[];
  points: Point[];
  /** Spots of blood to paint over the picture, where they stand on the stage. */
  marks?: Rect[];
  shadow: boolean;
  /** How white to draw it, 0 to 1. */
  flash: number;
  /** Pixels to shift the picture by, without its boxes. */
  shake: number;
}

export interface Gauge {
  label: string;
  value: number;
  max: number;
  /** How many equal parts the bar is drawn in. */
  bands: number;
}

export interface FighterView extends Body {
  /** `recoverable` is the level that health can climb back to. */
  health: Gauge & { recoverable: number };
  gauges: Gauge[];
  move: string;
  /** The tick of the move, or the number of the frame, as the format's authors count. */
  frame: number;
  look: string;
  /** The counters that an author wants to see, for the inspector. */
  details: { label: string; value: string | number }[];
}

export interface Scene {
  fighters: Pair<FighterView>;
  /** Projectiles, weapons and the like, with the player whose side each is on. */
  objects: (Body & { owner: Player | null })[];
  /** Sound files that start on this tick. */
  sounds: { owner: Player; path: string }[];
}
