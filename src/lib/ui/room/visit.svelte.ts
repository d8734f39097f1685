import { IDLE_DUMMY, type DummySettings } from '$lib/lab/dummy/settings';
import type { Slot } from '$lib/lab/slot';
import { isPlayed, lengthOf, sharedTicks, type Take } from '$lib/lab/take';
import { NO_CAPTION, type Caption } from '$lib/replay/caption';
import type { OpenedReplay } from '$lib/replay/replay';

/** What came with a link or a scenario besides its take. It lives in memory, apart from the player's own. */
export class Visit {
  /** Names it for the player: `a shared link`, or the file's name. */
  readonly source: string;
  readonly warnings: readonly string[];
  readonly slots: readonly Slot[];
  dummy: DummySettings;
  readonly #take: Take;
  readonly #caption: Caption;

  constructor(source: string, { take, caption = NO_CAPTION, warnings, dummy }: OpenedReplay) {
    this.source = source;
    this.warnings = warnings;
    this.slots = dummy?.slots ?? [];
    this.dummy = $state.raw(dummy?.settings ?? IDLE_DUMMY);
    this.#take = take;
    this.#caption = caption;
  }

  /** Whether these hold the player's own work. Letting the take run on adds none. */
  isChangedIn(take: Take, caption: Caption): boolean {
    const length = lengthOf(this.#take);
    if (caption !== this.#caption || sharedTicks(this.#take, take) < length) return true;
    return take.tracks.some((track) => isPlayed(track.subarray(length)));
  }
}
