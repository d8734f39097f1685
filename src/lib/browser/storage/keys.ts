/** A kind of record, then the record's id. */
export type Key = [kind: string, id: string];

export const ATTACHMENT = 'attachment';

export const SET_ASIDE = 'set-aside';

export const nameOf = ([kind, id]: Key): string => `${kind}/${id}`;

export const attachmentKey = (key: Key, index: number): IDBValidKey => [ATTACHMENT, ...key, index];

/** An array sorts after every string and number, so this range holds every key that starts with `prefix`. */
export const keysUnder = (prefix: string[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

/** Unlike `crypto.randomUUID`, this also works on a site without HTTPS. */
export const newRecordId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');

/** Whether an id came from `newRecordId`, and so names one of a list rather than a setting. */
export const isRecordId = (id: string): boolean => /^\d+-\d+-\d+$/.test(id);
