import { readWhole, type Listed } from './everything';
import { SET_ASIDE, type Key } from './keys';
import { isFromLaterVersion, type SetAside } from './records';
import { commit } from './unsaved';

/** A record that this build does not use, and where it now is. */
export interface OutOfUse extends Omit<SetAside, 'found'> {
  key: Key;
}

/** Those that have been set aside, and those of a later version, which stay in their places. */
export const outOfUse = (everything: Iterable<Listed>): OutOfUse[] =>
  [...everything].flatMap(({ key, stored }): OutOfUse[] => {
    const [kind, id] = key;
    if (kind === SET_ASIDE)
      return [{ kind, id, reason: 'damaged', ...(stored as Partial<SetAside>), key } as OutOfUse];
    return isFromLaterVersion(stored) ? [{ kind, id, stored, reason: 'later', key }] : [];
  });

export const discard = (records: readonly OutOfUse[]): Promise<boolean> =>
  commit(records.map(({ key }) => ({ key, stored: undefined, attachments: [] })));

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

async function withAttachments({ key, ...record }: OutOfUse): Promise<unknown> {
  const { attachments } = await readWhole(key);
  return { ...record, attachments: attachments.map((bytes) => new Blob([bytes as BlobPart])) };
}

export async function exportAsJson(records: readonly OutOfUse[]): Promise<string> {
  return JSON.stringify(await asJson(await Promise.all(records.map(withAttachments))), null, 2);
}
