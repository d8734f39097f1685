const isBlank = (value: unknown): boolean =>
  value === undefined || value === false || value === 0 || (Array.isArray(value) && value.length === 0);

/** Leaves out the fields that are 0, false or empty, which is what gameplay data takes an absent one for. */
export const withoutBlanks = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value))) as Partial<T>;

/** A field to spread into an object, unless it is absent or has the value that it would have anyway. */
export const unlessUsual = <Key extends string, T>(
  key: Key,
  value: T | undefined,
  usual?: T,
): Partial<Record<Key, T>> =>
  (value === undefined || value === usual ? {} : { [key]: value }) as Partial<Record<Key, T>>;
