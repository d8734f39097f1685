/** `#E74`, `e0704a` and the like as `#rrggbb`; undefined for anything else. */
export function hexColorOf(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
