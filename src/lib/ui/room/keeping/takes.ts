import { commit, openRecords, type Change } from '$lib/browser/storage';
import { InputError } from '$lib/game/problem';
import type { Track } from '$lib/lab/take';
import * as z from 'zod/mini';
import { keptSchema, type Kept } from './kept';

/** The tracks are attachments, so that listing many long takes reads none of their inputs. */
const summarySchema = z.extend(z.omit(keptSchema, { tracks: true, recording: true }), { ticks: z.int() });

/** A take that a tab stored on its own. */
export interface StoredTake extends z.infer<typeof summarySchema> {
  id: string;
}

const records = openRecords('take', summarySchema);

const bytesOf = ({ buffer, byteOffset, byteLength }: Track) => new Uint8Array(buffer, byteOffset, byteLength);

const trackOf = (bytes: Uint8Array): Track | null =>
  bytes.length % 2 === 0 ? new Uint16Array(bytes.slice().buffer) : null;

export const puttingTake = (id: string, { tracks, recording, ...rest }: Kept): Change =>
  records.putting(
    id,
    { ...rest, ticks: tracks[0].length },
    [...tracks, ...(recording ? [recording] : [])].map(bytesOf),
  );

/** Newest first. */
export async function listTakes(): Promise<StoredTake[]> {
  return Array.from(await records.all(), ([id, take]) => ({ ...take, id })).sort((a, b) => b.saved - a.saved);
}

/** Undefined if it has gone. Throws `InputError` if its inputs are damaged. */
export async function readTake(id: string): Promise<Kept | undefined> {
  const found = await records.whole(id);
  if (!found) return undefined;
  const [first, second, recording = null] = found.attachments.map(trackOf);
  const { data } = keptSchema.safeParse({ ...found.value, tracks: [first, second], recording });
  if (!data) throw new InputError(`The inputs of “${found.value.title}” are damaged.`);
  return data;
}

/** Resolves to the way to put them back. */
export async function removeTakes(ids: readonly string[]): Promise<() => Promise<unknown>> {
  const found = await Promise.all(ids.map((id) => records.whole(id)));
  await commit(ids.map(records.removing));
  return () =>
    commit(
      found.flatMap((take, index) => (take ? records.putting(ids[index], take.value, take.attachments) : [])),
    );
}
