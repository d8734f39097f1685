import { buttonControl, CONTROLS, LAB_ACTIONS, type Control, type LabAction } from './actions';

/**
 * Something that can be pressed. On a keyboard it is a position (`KeyW`) or what is typed (`typed:Ctrl+Z`). On a
 * pad it is `button:3`, `axis:1:-` or `hat:up`.
 */
export type Source = string;

/** What presses each control. */
export type Bindings = Readonly<Partial<Record<Control, readonly Source[]>>>;

const onButtons = (...sources: Source[]): Bindings =>
  Object.fromEntries(sources.map((source, index) => [buttonControl(index), [source]]));

export const padButton = (index: number): Source => `button:${index}`;

export const FIRST_KEYS: Bindings = {
  up: ['KeyW'],
  down: ['KeyS'],
  left: ['KeyA'],
  right: ['KeyD'],
  ...onButtons('KeyJ', 'KeyK', 'KeyL', 'KeyU', 'KeyI', 'KeyO', 'KeyP', 'Semicolon'),
  ...Object.fromEntries(Object.entries(LAB_ACTIONS).map(([action, { keys }]) => [action as LabAction, keys])),
};

/** Laptops have no numpad, so the first buttons are also on keys near the arrows. */
export const SECOND_KEYS: Bindings = {
  up: ['ArrowUp'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  ...onButtons('Numpad1', 'Numpad2', 'Numpad3', 'Numpad4', 'Numpad5', 'Numpad6', 'Numpad7', 'Numpad8'),
  button1: ['Numpad1', 'BracketLeft'],
  button2: ['Numpad2', 'BracketRight'],
  button3: ['Numpad3', 'Backslash'],
};

export const STANDARD_PAD: Bindings = {
  up: ['button:12', 'axis:1:-'],
  down: ['button:13', 'axis:1:+'],
  left: ['button:14', 'axis:0:-'],
  right: ['button:15', 'axis:0:+'],
  ...onButtons(...[2, 0, 3, 1, 5, 7, 4, 6].map(padButton)),
  reset: ['button:8'],
  pause: ['button:9'],
  record: ['button:10'],
  playSlot: ['button:11'],
  stepBack: ['axis:2:-'],
  stepForward: ['axis:2:+'],
};

/** A guess for a pad whose layout the browser does not know. Its other axes may be triggers. */
export const OTHER_PAD: Bindings = {
  up: ['hat:up', 'axis:1:-'],
  down: ['hat:down', 'axis:1:+'],
  left: ['hat:left', 'axis:0:-'],
  right: ['hat:right', 'axis:0:+'],
  ...onButtons(...[0, 1, 2, 3, 4, 5, 6, 7].map(padButton)),
  reset: ['button:8'],
  pause: ['button:9'],
};

export const controlOf = (bindings: Bindings, source: Source): Control | undefined =>
  CONTROLS.find((control) => bindings[control]?.includes(source));

/** The same bindings with the sources taken off whatever they pressed. */
export const without = (bindings: Bindings, sources: readonly Source[]): Bindings =>
  Object.fromEntries(
    Object.entries(bindings).map(([control, own]) => [
      control,
      own?.filter((each) => !sources.includes(each)),
    ]),
  );

export const sourcesOf = (bindings: Bindings): Source[] =>
  CONTROLS.flatMap((control) => bindings[control] ?? []);

/** A source does one thing, so what is chosen takes it from any other control. */
export const overlaid = (bindings: Bindings, chosen: Bindings): Bindings => ({
  ...without(bindings, sourcesOf(chosen)),
  ...chosen,
});
