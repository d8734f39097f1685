/**
 * Remembers what takes too long to work out while a picture is waiting. The first time that a key is asked for, the
 * answer is undefined; the work is done once the frame is out, and whatever asked is then brought up to date.
 */
export function afterFrame<Key extends object, Value>(): (key: Key, work: () => Value) => Value | undefined {
  const known = new WeakMap<Key, Value | undefined>();
  let answers = $state(0);
  return (key, work) => {
    if (!known.has(key)) {
      known.set(key, undefined);
      setTimeout(() => {
        known.set(key, work());
        answers++;
      });
    }
    void answers;
    return known.get(key);
  };
}
