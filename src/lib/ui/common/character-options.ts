import type { Entry } from '$lib/browser/library';

/** Characters as a picker's options, grouped by game. Namesakes are told apart by their ids. */
export function characterOptions(
  entries: readonly Entry[],
): { value: string; label: string; group: string }[] {
  const namesakes = new Map<string, number>();
  for (const { name } of entries) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
  return entries.map(({ id, name, ruleset }) => ({
    value: id,
    label: namesakes.get(name) === 1 ? name : `${name} (${id})`,
    group: ruleset.toUpperCase(),
  }));
}
