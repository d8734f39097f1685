import type { ManifestFile, MoveFile } from '../../foitin/files/schema';
import type { Build } from '../puppet/build';
import type { Look } from '../puppet/draw';
import type { Pen } from '../puppet/outline';
import type { Pose } from '../puppet/pose';

export interface Body {
  build: Build;
  stance: Pose;
}

/** Draws with the pivot on the pen's origin. */
export type Picture = (pen: Pen, look: Look) => void;

export interface Move {
  data: MoveFile;
  pictures: Picture[];
  /** Whether the pictures are the same in every look, as a projectile's are. */
  isEffect?: boolean;
}

/** A move that any body can perform. Its boxes and pictures follow from the body. */
export type MovePlan = (body: Body) => Move;

/** All that it takes to write a character's folder. */
export interface Fighter extends Body {
  manifest: ManifestFile & { id: string };
  /** The size of every frame. */
  canvas: { width: number; height: number };
  /** By wardrobe state. The first is on the portrait. */
  looks: Record<string, Look>;
  moves: Record<string, MovePlan>;
  /** Moves drawn in the base look alone, which the other looks fall back to. */
  baseOnly?: string[];
}
