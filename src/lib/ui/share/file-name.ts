/** What some system forbids in a name, and the unseen marks that can disguise one. */
const UNSAFE = /[\\/:*?"<>|\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)/i;
/** At four bytes each, these still leave room for an extension within 255. */
const MOST_LETTERS = 56;

/** A name that every system accepts, made from a user's title. `ending` includes the extension. */
export function fileName(title: string, ending: string): string {
  const words = title.replace(UNSAFE, ' ').replace(/\s+/g, ' ');
  const stem = [...words.replace(/^[. ~-]+/, '')]
    .slice(0, MOST_LETTERS)
    .join('')
    .replace(/[. ]+$/, '');
  return (WINDOWS_DEVICE.test(stem) ? `_${stem}` : stem || 'replay') + ending;
}
