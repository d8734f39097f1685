import type { Setup } from '../game/setup';
import type { DummySettings } from '../lab/dummy/settings';
import type { Span } from '../lab/meter';
import type { Slot } from '../lab/slot';
import { takeUpTo, type Take } from '../lab/take';
import type { Trial } from '../lab/trial/trial';
import type { Caption } from './caption';

/** The in mark and the out mark. Play that reaches the second stops there, unless it loops. */
export interface Marks extends Span {
  loops: boolean;
}

/** What one person hands to another: a take, a place in it, and how the dummy carries on from there. */
export interface Replay {
  take: Take;
  tick: number;
  dummy: { settings: DummySettings; slots: readonly Slot[] } | null;
  caption?: Caption;
  marks?: Marks;
  /** A trial to open as, and where it starts from, with the take's characters either way round. */
  practice?: { trial: Trial; setup: Setup };
}

export interface OpenedReplay extends Replay {
  /** What did not stop it from opening, but the user should know. */
  warnings: string[];
}

/** No link or scenario places anything further than this from the stage's origin, in pixels. */
export const FARTHEST = 100_000;

/** Every state follows from the setup, so a range keeps the ticks before it. It opens on its in mark. */
export const excerpt = (replay: Replay, marks: Marks): Replay => ({
  ...replay,
  take: takeUpTo(replay.take, marks.to),
  tick: marks.from,
  marks,
});

/** Its title, or else who is playing. */
export const titleOf = ({ caption, take }: Pick<Replay, 'caption' | 'take'>): string =>
  caption?.title || take.setup.characters.map(({ data }) => data.name).join(' vs ');
