export type SettingValue = number | boolean | string;

/** Chosen values by key. An absent key means the field's `absent`. */
export type Settings = Readonly<Record<string, SettingValue>>;

interface Described {
  /** As written in scenarios and links. */
  key: string;
  label: string;
  help?: string;
}

/**
 * One thing that the simulation reads and no button can do. Pages draw their controls from these, and scenarios
 * and links are checked against them. Stored takes rely on `absent`, so it never changes.
 */
export type SettingField = Described &
  (
    | { kind: 'toggle'; absent: boolean }
    | { kind: 'number'; absent: number; min: number; max: number }
    | { kind: 'choice'; absent: string; options: readonly { value: string; label: string }[] }
  );

function fitsField(field: SettingField, value: unknown): value is SettingValue {
  if (field.kind === 'toggle') return typeof value === 'boolean';
  if (field.kind === 'choice') return field.options.some((option) => option.value === value);
  return Number.isInteger(value) && (value as number) >= field.min && (value as number) <= field.max;
}

/** The values that fit the fields, as when settings are carried over to another character. */
export function keepFitting(fields: readonly SettingField[], settings: Settings): Settings {
  return Object.fromEntries(
    fields.filter((field) => fitsField(field, settings[field.key])).map(({ key }) => [key, settings[key]]),
  );
}
