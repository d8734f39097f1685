const TEXT_FIELDS =
  'textarea, [contenteditable]:not([contenteditable=false]), ' +
  'input:not([type=checkbox], [type=radio], [type=range], [type=button], [type=submit], [type=file], [type=color])';
const POP_UPS = 'dialog, [role=dialog], [role=menu], [role=listbox]';
const PRESSABLE =
  'button, a[href], summary, input, select, [role=button], [role=tab], [role=switch], [role=checkbox]';
const CHOOSERS = 'select, input[type=radio], [role=tab], [role=radio]';
const SLIDERS = 'input[type=range], [role=slider], [role=grid], [role=application]';

const PRESS_KEYS = /^(Space|Enter|NumpadEnter)$/;
const STEER_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Whether someone who gets about the page by keyboard needs the key for that. */
export const steersPage = (code: string, byPointer: boolean): boolean =>
  !byPointer && (PRESS_KEYS.test(code) || STEER_KEYS.test(code));

export interface FocusContext {
  /** Whether the pointer, and not the Tab key, last moved the focus. */
  byPointer: boolean;
  versus: boolean;
}

/**
 * Whether a key is for the focused element and not for the game. Someone who tabbed to a button means to press it
 * with Space; someone who clicked it has finished with it.
 */
export function isForPage({ target, code }: KeyboardEvent, { byPointer, versus }: FocusContext): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest(`${TEXT_FIELDS}, ${POP_UPS}`) || document.querySelector(':modal:not(:fullscreen)'))
    return true;
  if (STEER_KEYS.test(code)) {
    // A clicked slider keeps the arrows, unless a second person is playing on them.
    return target.matches(SLIDERS) ? !(byPointer && versus) : !byPointer && target.matches(CHOOSERS);
  }
  // Many laptops have no other key to delete what is selected.
  if (code === 'Backspace' && target.matches('[data-selection]')) return true;
  return !byPointer && PRESS_KEYS.test(code) && target.matches(PRESSABLE);
}
