import type { Source } from './bindings';

export type KeyPress = Pick<KeyboardEvent, 'code' | 'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export const TYPED = 'typed:';

/** Keys that the browser and the page's own navigation cannot do without. */
const RESERVED = /^(Tab|Escape|(Control|Meta|Alt).*|Unidentified|)$/;

/**
 * The sources that a key press may stand for, the likeliest first. Shortcuts go by letter, not by position: on
 * AZERTY the position of Ctrl+Z closes the tab.
 */
export function keySources({ code, key, ctrlKey, metaKey, altKey, shiftKey }: KeyPress): Source[] {
  if (altKey || RESERVED.test(code)) return [];
  if (!ctrlKey && !metaKey) return key === '?' ? [`${TYPED}?`, code] : [code];
  // A layout without Latin letters takes them from the positions, as its system does.
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
  return letter ? [`${TYPED}Ctrl+${shiftKey ? 'Shift+' : ''}${letter}`] : [];
}
