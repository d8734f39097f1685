import { sum } from 'd3-array';
import { parse, stringify } from 'devalue';
import * as z from 'zod/mini';
import { LIMITS } from '../../game/limits';
import { Archive, ArchiveWriter, nameFor } from '../../replay/archive';
import type { Held } from './database';
import { listEverything, putEverything, readWhole } from './everything';
import { announce } from './hooks';
import { ATTACHMENT, isRecordId, nameOf } from './keys';

/** A record as a backup lists it. `stored` is devalue's text, in which a blob is its place in `blobs`. */
const entrySchema = z.object({
  key: z.tuple([z.string().check(z.refine((kind) => kind !== ATTACHMENT)), z.string()]),
  stored: z.string(),
  blobs: z.array(z.object({ file: z.string(), type: z.string() })),
  attachments: z.array(z.string()),
});

type Entry = z.infer<typeof entrySchema>;

const indexSchema = z.object({ made: z.number(), records: z.array(entrySchema) });

/** devalue refuses an object with this key, and a user's own name may be one. */
const hasProtoKey = (value: unknown): value is object => Object.hasOwn(Object(value), '__proto__');

const BUSY_MS = 12;
let rested = 0;

/** Packing and checking take seconds, in which the page goes on drawing. */
async function rest(): Promise<void> {
  if (performance.now() - rested < BUSY_MS) return;
  // A timer would be slowed to one a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  rested = performance.now();
}

async function inTurn<T, Result>(items: readonly T[], work: (item: T) => Result): Promise<Awaited<Result>[]> {
  const results: Awaited<Result>[] = [];
  for (const item of items) {
    results.push(await work(item));
    await rest();
  }
  return results;
}

async function entryOf(
  { key, stored, attachments }: Held,
  add: (bytes: Uint8Array) => string,
): Promise<Entry> {
  const found: Blob[] = [];
  const text = stringify(stored, {
    Blob: (value) => value instanceof Blob && [found.push(value) - 1],
    Entries: (value) => hasProtoKey(value) && Object.entries(value),
  });
  const blobs = await inTurn(found, async (blob) => ({
    file: add(new Uint8Array(await blob.arrayBuffer())),
    type: blob.type,
  }));
  return { key, stored: text, blobs, attachments: await inTurn(attachments, (bytes) => add(bytes)) };
}

/** What one backup holds at most, unless one record is larger. The rest of the limits is left to its index. */
const MOST = { bytes: LIMITS.importBytes / 2, files: LIMITS.importFiles * 0.9 };

/** Everything stored, and everything that could not be: one backup, or several if it is too much for one. */
export async function* makeBackups(most = MOST): AsyncGenerator<Blob> {
  await announce('backup');
  const begin = () => ({ writer: new ArchiveWriter(), records: [] as Entry[], bytes: 0, files: 0 });
  let part = begin();
  const finish = () => part.writer.finish('backup', { made: Date.now(), records: part.records });
  for (const { key } of (await listEverything()).values()) {
    const held = await readWhole(key);
    if (held.stored === undefined) continue;
    const [bytes, files] = [sum(held.attachments, ({ length }) => length), held.attachments.length];
    if (part.files > 0 && files > 0 && (part.bytes + bytes > most.bytes || part.files + files > most.files)) {
      yield finish();
      part = begin();
    }
    part.records.push(await entryOf(held, (file) => part.writer.add(file)));
    part.bytes += bytes;
    part.files += files;
  }
  yield finish();
}

async function heldOf(entry: Entry, read: (file: string) => Promise<Uint8Array>): Promise<Held> {
  const attachments = await inTurn(entry.attachments, read);
  const blobs = await inTurn(
    entry.blobs,
    async ({ file, type }) => new Blob([(await read(file)) as BlobPart], { type }),
  );
  const stored = parse(entry.stored, { Blob: ([place]) => blobs[place], Entries: Object.fromEntries });
  return { key: entry.key, stored, attachments };
}

const fingerprintOf = ({ stored, blobs, attachments }: Entry): string =>
  nameFor(new TextEncoder().encode(JSON.stringify([stored, blobs, attachments])));

function renamed(value: unknown, from: string, to: string): unknown {
  if (value === from) return to;
  if (typeof value !== 'object' || value === null || value.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, renamed(part, from, to)]));
}

/** The copy's id follows from its content, so restoring the same backup again adds nothing. */
function copyOf(held: Held, fingerprint: string): Held {
  const [kind, id] = held.key;
  const words = fingerprint.match(/.{8}/g)!;
  const copyId = words.map((digits) => parseInt(digits, 16)).join('-');
  return { ...held, key: [kind, copyId], stored: renamed(held.stored, id, copyId) };
}

/** What restoring a backup would do. */
export interface RestorePlan {
  /** When the backup was made, in milliseconds since 1970. */
  made: number;
  /** Records that are not here. */
  fresh: Held[];
  /** Slots, replays and the like that are here in another version, under new ids. */
  copies: Held[];
  /** Records of which there can be only one, such as a setting, and which differ from those here. */
  rivals: Held[];
  /** How many are here already. */
  same: number;
}

/** Reads and checks all of a backup, and writes nothing. Throws `InputError`, to go after the file's name. */
export async function planRestore(bytes: Uint8Array): Promise<RestorePlan> {
  const { archive, index } = await Archive.open(bytes, 'backup', indexSchema);
  const files = new Map<string, Promise<Uint8Array>>();
  const read = (file: string) => files.get(file) ?? files.set(file, archive.file(file)).get(file)!;
  const everything = await listEverything();
  const plan: RestorePlan = { made: index.made, fresh: [], copies: [], rivals: [], same: 0 };
  await inTurn(index.records, async (entry) => {
    const held = await heldOf(entry, read).catch(() => Promise.reject(archive.damaged()));
    if (!everything.has(nameOf(held.key))) return plan.fresh.push(held);
    const fingerprint = fingerprintOf(entry);
    if (fingerprint === fingerprintOf(await entryOf(await readWhole(held.key), nameFor))) return plan.same++;
    if (!isRecordId(held.key[1])) return plan.rivals.push(held);
    const copy = copyOf(held, fingerprint);
    return everything.has(nameOf(copy.key)) ? plan.same++ : plan.copies.push(copy);
  });
  return plan;
}

/** Resolves to whether it reached the disk. A record that a rival replaces is set aside. */
export const restore = ({ fresh, copies, rivals }: RestorePlan, withRivals: boolean): Promise<boolean> =>
  putEverything([...fresh, ...copies, ...(withRivals ? rivals : [])]);
