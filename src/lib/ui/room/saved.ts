import { dummySchema, IDLE_DUMMY } from '$lib/lab/dummy/settings';
import { slotSchema } from '$lib/lab/slot';
import * as z from 'zod/mini';
import { arrangementSchema } from './arrangement';
import { Shelf } from './shelf.svelte';
import { Stored } from './stored.svelte';

const presetSchema = z.object({
  id: z.string(),
  name: z.string(),
  arrangement: arrangementSchema,
  dummy: dummySchema,
});

export type Preset = z.infer<typeof presetSchema>;

/** All that the room keeps between visits. */
export class Saved {
  /** These two go by ruleset, so each game has its own room. */
  readonly arrangements = new Stored('arrangement', arrangementSchema);
  readonly dummies = new Stored('dummy', dummySchema, IDLE_DUMMY);
  /** `game` is the ruleset played last. */
  readonly choices = new Stored('room-choice', z.string());
  readonly switches = new Stored('room-switch', z.boolean());
  readonly slots = new Shelf('slot', slotSchema);
  readonly presets = new Shelf('preset', presetSchema);

  async load(): Promise<void> {
    const { arrangements, dummies, choices, switches, slots, presets } = this;
    await Promise.all([arrangements, dummies, choices, switches, slots, presets].map((each) => each.load()));
  }
}
