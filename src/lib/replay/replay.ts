import type { DummySettings } from '../lab/dummy/settings';
import type { Slot } from '../lab/slot';
import type { Take } from '../lab/take';

/** What one person hands to another: a take, a place in it, and how the dummy carries on from there. */
export interface Replay {
  take: Take;
  tick: number;
  dummy: { settings: DummySettings; slots: readonly Slot[] } | null;
}

export interface OpenedReplay extends Replay {
  /** What did not stop it from opening, but the user should know. */
  warnings: string[];
}

/** No link or scenario places anything further than this from the stage's origin, in pixels. */
export const FARTHEST = 100_000;
