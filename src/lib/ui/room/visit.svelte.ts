import { IDLE_DUMMY, type DummySettings } from '$lib/lab/dummy/settings';
import type { Slot } from '$lib/lab/slot';
import type { OpenedReplay } from '$lib/replay/replay';

/** What came with a link or a scenario besides its take. It lives in memory, apart from the player's own. */
export class Visit {
  /** Names it for the player: `a shared link`, or the file's name. */
  readonly source: string;
  readonly warnings: readonly string[];
  readonly slots: readonly Slot[];
  dummy: DummySettings;

  constructor(source: string, { warnings, dummy }: OpenedReplay) {
    this.source = source;
    this.warnings = warnings;
    this.slots = dummy?.slots ?? [];
    this.dummy = $state.raw(dummy?.settings ?? IDLE_DUMMY);
  }
}
