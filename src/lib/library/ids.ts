/** Hands out ids that are not yet taken: a second `davis` becomes `davis-2`. */
export function idDealer(taken: Iterable<string> = []): (wanted: string) => string {
  const used = new Set(taken);
  const copies = new Map<string, number>();
  return (wanted) => {
    let id = wanted;
    while (used.has(id)) {
      const copy = (copies.get(wanted) ?? 1) + 1;
      copies.set(wanted, copy);
      id = `${wanted}-${copy}`;
    }
    used.add(id);
    return id;
  };
}
