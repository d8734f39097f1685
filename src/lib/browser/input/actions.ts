import { buttonBit, DIRECTIONS, DOWN, LEFT, MAX_BUTTONS, RIGHT, UP, type Input } from '../../game/input';
import type { Place } from '../../lab/places';

interface LabActionRow {
  label: string;
  /** Default sources on the keyboard. */
  keys: readonly string[];
  /** Whether holding it down does it again and again. */
  repeats?: boolean;
}

const ROWS = {
  pause: { label: 'Pause or play', keys: ['Space'] },
  stepBack: { label: 'Step back', keys: ['Comma'], repeats: true },
  stepForward: { label: 'Step forward', keys: ['Period'], repeats: true },
  slower: { label: 'Slower', keys: ['Minus'] },
  faster: { label: 'Faster', keys: ['Equal'] },
  reset: { label: 'Reset', keys: ['Backspace'] },
  record: { label: 'Record a slot', keys: ['KeyR'] },
  playSlot: { label: 'Play a slot', keys: ['KeyF'] },
  takeOver: { label: 'Take over', keys: ['KeyT'] },
  takeOverOther: { label: 'Take over the other side', keys: ['KeyY'] },
  previousContact: { label: 'Previous contact', keys: ['KeyQ'], repeats: true },
  nextContact: { label: 'Next contact', keys: ['KeyE'], repeats: true },
  rangeStart: { label: 'Start the range here', keys: ['KeyZ'] },
  rangeEnd: { label: 'End the range here', keys: ['KeyX'] },
  loop: { label: 'Loop the range', keys: ['KeyG'] },
  saveState: { label: 'Save state', keys: ['KeyC'] },
  loadState: { label: 'Load state', keys: ['KeyV'] },
  roll: { label: 'Show or hide the piano roll', keys: ['KeyH'] },
  boxes: { label: 'Show or hide boxes', keys: ['KeyB'] },
  mute: { label: 'Mute', keys: ['KeyM'] },
  undo: { label: 'Undo', keys: ['typed:Ctrl+Z'], repeats: true },
  redo: { label: 'Redo', keys: ['typed:Ctrl+Shift+Z', 'typed:Ctrl+Y'], repeats: true },
  help: { label: 'Controls and help', keys: ['typed:?'] },
} satisfies Record<string, LabActionRow>;

export type LabAction = keyof typeof ROWS;

/** All that a key can do besides moving a fighter. A new row shows in the Controls dialog by itself. */
export const LAB_ACTIONS: Readonly<Record<LabAction, LabActionRow>> = ROWS;

export type GameKey = 'up' | 'down' | 'left' | 'right' | `button${number}`;

/** Anything that can be bound. */
export type Control = GameKey | LabAction;

/** The control for a character's `buttons[index]`. */
export const buttonControl = (index: number): GameKey => `button${index + 1}`;

/** Each game key's bit in an input. */
export const GAME_KEYS: ReadonlyMap<Control, Input> = new Map<Control, Input>([
  ['up', UP],
  ['down', DOWN],
  ['left', LEFT],
  ['right', RIGHT],
  ...Array.from({ length: MAX_BUTTONS }, (_, index) => [buttonControl(index), buttonBit(index)] as const),
]);

export const CONTROLS: readonly Control[] = [...GAME_KEYS.keys(), ...(Object.keys(ROWS) as LabAction[])];

export const isLabAction = (control: Control): control is LabAction => !GAME_KEYS.has(control);

/** Where a reset goes with this held: sideways for a corner, down for the centre, up to swap sides. */
export function placeFor(held: Input): Place | null {
  if (!(held & DIRECTIONS)) return null;
  const swapped = (held & UP) !== 0;
  if (held & LEFT) return { spot: 'left', swapped };
  if (held & RIGHT) return { spot: 'right', swapped };
  return { spot: 'centre', swapped };
}
