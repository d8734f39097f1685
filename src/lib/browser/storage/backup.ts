import { parse, stringify } from 'devalue';
import * as z from 'zod/mini';
import { Archive, ArchiveWriter, nameFor } from '../../replay/archive';
import { ATTACHMENT, isRecordId } from './database';
import { listEverything, putEverything, type Held } from './everything';
import { announce } from './hooks';
import { nameOf } from './unsaved';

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

async function entryOf(
  { key, stored, attachments }: Held,
  add: (bytes: Uint8Array) => string,
): Promise<Entry> {
  const found: Blob[] = [];
  const text = stringify(stored, {
    Blob: (value) => value instanceof Blob && [found.push(value) - 1],
    Entries: (value) => hasProtoKey(value) && Object.entries(value),
  });
  const blobs: Entry['blobs'] = [];
  for (const blob of found)
    blobs.push({ file: add(new Uint8Array(await blob.arrayBuffer())), type: blob.type });
  return { key, stored: text, blobs, attachments: attachments.map((bytes) => add(bytes)) };
}

/** Everything stored, and everything that could not be. */
export async function makeBackup(): Promise<Blob> {
  await announce('backup');
  const writer = new ArchiveWriter();
  const everything = await listEverything();
  const records: Entry[] = [];
  for (const read of everything.values()) {
    records.push(await entryOf(await read(), (bytes) => writer.add(bytes)));
  }
  return writer.finish('backup', { made: Date.now(), records });
}

async function heldOf(archive: Archive, entry: Entry): Promise<Held> {
  const attachments = await Promise.all(entry.attachments.map((file) => archive.file(file)));
  const blobs = await Promise.all(
    entry.blobs.map(async ({ file, type }) => new Blob([(await archive.file(file)) as BlobPart], { type })),
  );
  try {
    const stored = parse(entry.stored, { Blob: ([place]) => blobs[place], Entries: Object.fromEntries });
    return { key: entry.key, stored, attachments };
  } catch {
    throw archive.damaged();
  }
}

const fingerprintOf = async (held: Held): Promise<string> =>
  nameFor(new TextEncoder().encode(JSON.stringify(await entryOf(held, nameFor))));

function renamed(value: unknown, from: string, to: string): unknown {
  if (value === from) return to;
  if (typeof value !== 'object' || value === null || value.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, renamed(part, from, to)]));
}

/** The copy's id follows from its content, so restoring the same backup again adds nothing. */
async function copyOf(held: Held): Promise<Held> {
  const [kind, id] = held.key;
  const words = (await fingerprintOf(held)).match(/.{8}/g)!;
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

type Standing = 'fresh' | 'same' | 'differs';

async function standingOf(held: Held, present: Held | undefined): Promise<Standing> {
  if (!present) return 'fresh';
  if (held.stored === undefined) return 'same';
  if (present.stored === undefined) return 'fresh';
  return (await fingerprintOf(held)) === (await fingerprintOf(present)) ? 'same' : 'differs';
}

/** Reads and checks all of a backup, and writes nothing. Throws `InputError`, to go after the file's name. */
export async function planRestore(bytes: Uint8Array): Promise<RestorePlan> {
  const { archive, index } = await Archive.open(bytes, 'backup', indexSchema);
  const everything = await listEverything();
  const plan: RestorePlan = { made: index.made, fresh: [], copies: [], rivals: [], same: 0 };
  for (const entry of index.records) {
    const held = await heldOf(archive, entry);
    const standing = await standingOf(held, await everything.get(nameOf(held.key))?.());
    const copy = standing === 'differs' && isRecordId(held.key[1]) ? await copyOf(held) : null;
    if (standing === 'fresh') plan.fresh.push(held);
    else if (standing === 'same' || (copy && everything.has(nameOf(copy.key)))) plan.same++;
    else if (copy) plan.copies.push(copy);
    else plan.rivals.push(held);
  }
  return plan;
}

/** Resolves to whether it reached the disk. A record that a rival replaces is set aside. */
export const restore = ({ fresh, copies, rivals }: RestorePlan, withRivals: boolean): Promise<boolean> =>
  putEverything([...fresh, ...copies, ...(withRivals ? rivals : [])]);
