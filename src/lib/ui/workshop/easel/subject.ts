import type { Gesture } from '$lib/browser/drafts';
import { OVERLAYS, type OverlayKind } from '$lib/browser/stage';
import type { Rect, Sprite } from '$lib/game/scene';

/** A box or a point over the picture, measured from the pivot. */
export interface Mark {
  /** Also its name on screen: `Hitbox 1`. */
  id: string;
  color: string;
  rect: Rect;
  isPoint?: boolean;
}

/** A kind of box that can be drawn. */
export interface Tool {
  id: string;
  label: string;
  color: string;
}

export interface Layer {
  sprite: Sprite | null;
  marks: Mark[];
}

/** What an easel shows and edits. */
export interface Subject {
  readonly layer: Layer;
  /** The pictures before and after, for the onion skin. */
  readonly neighbours: Layer[];
  /** What must be in view at first, from the pivot. */
  readonly bounds: Rect;
  /** Where a box goes that is added without being drawn. */
  readonly newBox: Rect;
  readonly tools: Tool[];
  readonly isPixelArt: boolean;
  selected: string | null;
  reshape(id: string, rect: Rect, gesture?: Gesture): void;
  add(tool: string, rect: Rect): void;
  remove(id: string): void;
}

export const colorOf = (kind: OverlayKind): string =>
  OVERLAYS.find((overlay) => overlay.kind === kind)!.color;
