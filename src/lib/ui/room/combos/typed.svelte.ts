import { InputError } from '$lib/game/problem';
import type { Setup } from '$lib/game/setup';
import { parseNotation, type Step } from '$lib/lab/notation';
import { performing, type Performance } from '$lib/lab/perform';
import { placed } from '$lib/lab/places';
import { inSlices } from './slices';

export const ORIGINS = {
  close: 'Point-blank',
  corner: 'Point-blank, corner',
  room: 'Where a reset starts',
  take: 'Where it was done',
} as const;

export type Origin = keyof typeof ORIGINS;

export type Reading = { steps: Step[]; performance: Performance } | { error: string };

/** The text is left alone for this long after a key, since most of what is half typed makes no sense. */
const TYPING_MS = 150;

/** What is in the combo box, and what came of it. It outlives the tab, so a look at another loses nothing. */
class TypedCombo {
  text = $state('');
  origin = $state<Origin>('close');
  /** Where the combo that was last picked from the take was done. */
  asDone = $state.raw<Setup | null>(null);
  reading = $state.raw<Reading | null>(null);
  isWorking = $state(false);

  /** Times the text in a room. It reads all that it depends on, so it can be an effect; it returns the way to stop. */
  time(room: Setup): () => void {
    const { text } = this;
    const setup = this.#setupIn(room);
    let isWanted = true;
    const timer = setTimeout(async () => {
      const reading = text.trim() ? await read(text, setup, () => isWanted) : null;
      if (isWanted) [this.reading, this.isWorking] = [reading, false];
    }, TYPING_MS);
    this.isWorking = true;
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }

  originsIn(room: Setup): Origin[] {
    const isSameCast = this.asDone?.characters.every(
      (character, side) => character === room.characters[side],
    );
    return (Object.keys(ORIGINS) as Origin[]).filter((origin) => origin !== 'take' || isSameCast);
  }

  originIn(room: Setup): Origin {
    return this.originsIn(room).includes(this.origin) ? this.origin : 'close';
  }

  #setupIn(room: Setup): Setup {
    const origin = this.originIn(room);
    if (origin === 'room') return room;
    if (origin === 'take') return this.asDone!;
    const apart = room.characters[0].ruleset.touching(...room.characters);
    return placed(room, { spot: origin === 'corner' ? 'right' : 'centre', apart });
  }
}

async function read(text: string, setup: Setup, isWanted: () => boolean): Promise<Reading | null> {
  try {
    const steps = parseNotation(text, setup.characters[0]);
    // A long combo has to be able to go on past the opponent's last point of health.
    const lasting = { ...setup, settings: { ...setup.settings, survive: true } };
    const performance = await inSlices(performing(lasting, steps), isWanted);
    return performance && { steps, performance };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}

export const typed = new TypedCombo();
