import { sum } from 'd3-array';
import { get } from 'svelte/store';
import { wasCleared } from './status';
import { commit, stalledBatches, write, type Batch } from './unsaved';

const EVERY_MS = 1000;

/** Handing the browser more than this takes a frame or longer, so it waits for a sign that there may be room. */
const SMALL_BYTES = 2 ** 20;

/** The browser may give no sign. */
const LARGE_EVERY_MS = 30_000;

/** What a record costs to write, apart from its attachments. */
const RECORD_BYTES = 20_000;

const bytesIn = ({ changes }: Batch): number =>
  sum(changes, ({ attachments }) => RECORD_BYTES + sum(attachments, ({ length }) => length));

/** A browser may report a quota that follows the usage, so either one can be the sign. */
const isRoomier = (now: StorageEstimate = {}, before: StorageEstimate = {}): boolean =>
  Math.max(before.usage! - now.usage!, now.quota! - before.quota! - (now.usage! - before.usage!)) >
  SMALL_BYTES / 4;

/** Undefined where the browser does not say, as on a site without HTTPS. */
export const estimateStorage = async (): Promise<StorageEstimate | undefined> =>
  navigator.storage?.estimate().catch(() => undefined);

let turn: Promise<void> = Promise.resolve();

/** One round at a time, so that no batch is written twice. */
function retry(fits: (batch: Batch) => boolean): Promise<void> {
  return (turn = turn.then(async () => {
    // Where storage is denied, this finds out cheaply whether the browser has come round.
    if (!(await commit([]))) return;
    for (const batch of get(stalledBatches)) if (fits(batch)) await write(batch);
  }));
}

/** Writes all that is in memory only, which is also the user's answer after the site's data was cleared. */
export async function saveNow(): Promise<void> {
  await retry(() => true);
  wasCleared.set(false);
}

/** Tries what was refused again and again, until the signal. */
export async function keepTrying(signal: AbortSignal): Promise<void> {
  let before = await estimateStorage();
  let lastTried = performance.now();
  while (!signal.aborted) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    const now = await estimateStorage();
    const triesAll = isRoomier(now, before) || performance.now() - lastTried > LARGE_EVERY_MS;
    await retry((batch) => batch.state === 'refused' && (triesAll || bytesIn(batch) <= SMALL_BYTES));
    if (triesAll) lastTried = performance.now();
    before = now;
  }
}
