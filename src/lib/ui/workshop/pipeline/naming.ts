import { folderNameFor } from '$lib/workshop/edit/names';
import type { Identity } from '$lib/workshop/pipeline/design';

export const namesOf = (name: string): Omit<Identity, 'color'> => ({
  id: folderNameFor(name).toLowerCase(),
  name: name.trim(),
});

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

export const optionsOf = <Value extends string>(
  values: readonly Value[],
): { value: Value; label: string }[] => values.map((value) => ({ value, label: capitalised(value) }));
