import { promisifyRequest } from 'idb-keyval';
import { attachmentKey, keysUnder, readKind, transact } from './database';
import { SET_ASIDE } from './records';
import { allUnsaved } from './unsaved';

/** A record that could not be read, or that a backup's took the place of, exactly as it was found. */
export interface SetAside {
  kind: string;
  id: string;
  /** When it was found, as an ISO date. */
  found: string;
  stored: unknown;
  replaced?: true;
  /** A replaced record's. An unreadable one's stay where they were. */
  attachments?: Blob[];
}

export async function listSetAside(): Promise<SetAside[]> {
  const records = await transact('readonly', (store) => readKind(store, SET_ASIDE));
  const inMemory = allUnsaved().flatMap(({ key, stored }) => (key[0] === SET_ASIDE ? [stored] : []));
  return [...(records ?? []).map(([, stored]) => stored), ...inMemory] as SetAside[];
}

function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** IndexedDB holds more kinds of value than JSON does, and `JSON.stringify` would write those as `{}`. */
async function asJson(value: unknown): Promise<unknown> {
  if (typeof value === 'bigint') return String(value);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (value instanceof Blob) return dataUrl(value);
  if (value instanceof ArrayBuffer) return dataUrl(new Blob([value]));
  if (Symbol.iterator in value) return Promise.all(Array.from(value as Iterable<unknown>, asJson));
  return Object.fromEntries((await asJson(Object.entries(value))) as [string, unknown][]);
}

async function withAttachments(record: SetAside) {
  if (record.attachments) return record;
  const range = keysUnder(attachmentKey([record.kind, record.id]));
  const files = await transact('readonly', (store) => promisifyRequest(store.getAll(range)));
  return { ...record, attachments: files?.map((bytes) => new Blob([bytes])) };
}

export async function exportSetAside(records: SetAside[]): Promise<string> {
  return JSON.stringify(await asJson(await Promise.all(records.map(withAttachments))), null, 2);
}
