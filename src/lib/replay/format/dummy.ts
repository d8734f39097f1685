import { sum } from 'd3-array';
import * as z from 'zod/mini';
import { LIMITS, longestTake } from '../../game/limits';
import { dummySchema, slotsUsedBy } from '../../lab/dummy/settings';
import { slotSchema } from '../../lab/slot';
import { ticksIn } from '../../lab/take';
import { toJson } from '../json';
import type { Replay } from '../replay';
import { damaged, pastLimit } from './bytes';
import { optionalJson, Tag, type Sections } from './sections';

type Dummy = NonNullable<Replay['dummy']>;

const MOST_USES = 2000;
const MOST_TAKES = 10;

/** Each use of a slot is spread out tick by tick, so a few bytes could otherwise ask for gigabytes. */
function checkSlots({ settings: { loop, reversals }, slots }: Dummy): void {
  const replies = Object.values(reversals).flat();
  const uses = [...loop.slots, ...replies.flatMap((reply) => ('slot' in reply ? reply.slot : []))];
  if (Math.max(uses.length, slots.length) > MOST_USES)
    throw pastLimit(`${MOST_USES.toLocaleString('en')} recordings`);
  const byId = new Map(slots.map((slot) => [slot.id, ticksIn(slot.runs)]));
  if (sum(uses, (id) => byId.get(id)) > MOST_TAKES * longestTake(60))
    throw pastLimit(`${MOST_TAKES * LIMITS.takeHours} hours of recordings`);
}

/** Only the slots that the dummy plays go along. */
export function packDummy(sections: Sections, { settings, slots }: Dummy): void {
  const ids = slotsUsedBy(settings);
  const used = slots.filter(({ id }) => ids.has(id));
  checkSlots({ settings, slots: used });
  // Parsing puts the keys in the order that compresses best.
  sections.set(Tag.dummy, toJson(dummySchema.parse(settings)));
  if (used.length > 0) sections.set(Tag.slots, toJson(used));
}

export function unpackDummy(sections: Sections): Dummy | null {
  const settings = optionalJson(sections, Tag.dummy, dummySchema);
  if (!settings) return null;
  const slots = optionalJson(sections, Tag.slots, z.array(slotSchema)) ?? [];
  if (new Set(slots.map(({ id }) => id)).size < slots.length) throw damaged();
  checkSlots({ settings, slots });
  return { settings, slots };
}
