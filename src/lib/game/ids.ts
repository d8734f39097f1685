/** Tells ids apart from each other and from those already taken: a second `davis` becomes `davis-2`. */
export function distinctIds(wanted: readonly string[], taken: readonly string[] = []): string[] {
  const given = new Set(taken);
  const asked = new Set(wanted);
  const copies = new Map<string, number>();
  return wanted.map((own) => {
    let id = own;
    while (given.has(id) || (id !== own && asked.has(id))) {
      const copy = (copies.get(own) ?? 1) + 1;
      copies.set(own, copy);
      id = `${own}-${copy}`;
    }
    given.add(id);
    return id;
  });
}
