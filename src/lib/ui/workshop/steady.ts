/**
 * For a `$derived` that is worked out after every edit and seldom comes out different. It gives the same object for
 * as long as `keyOf` gives the same text, so that nothing which shows it is redrawn.
 */
export function steady<T>(make: () => T, keyOf: (value: T) => string): () => T {
  let last: { key: string; value: T } | undefined;
  return () => {
    const value = make();
    const key = keyOf(value);
    if (last?.key !== key) last = { key, value };
    return last.value;
  };
}
