const isFields = (value: unknown): value is object => Object(value) === value && !Array.isArray(value);

/** `theirs`, with each field of `mine` that differs from `base`. A list counts as one field. */
export function merged<T>(base: T | undefined, mine: T, theirs: T): T {
  // Setting a plain value is a choice, even if this tab had it already.
  return isFields(mine) ? (mergedField(base, mine, theirs) as T) : mine;
}

function mergedField(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (!isFields(base) || !isFields(mine) || !isFields(theirs)) {
    return JSON.stringify(mine) === JSON.stringify(base) ? theirs : mine;
  }
  const [was, here, there] = [base, mine, theirs].map((fields) => new Map(Object.entries(fields)));
  const names = [...new Set([...there.keys(), ...here.keys()])];
  const fields = names.map((name) => [name, mergedField(was.get(name), here.get(name), there.get(name))]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
