/** What one player holds on one tick: four directions as on screen, then up to eight buttons. */
export type Input = number;

/** 1 faces right and -1 faces left, so a forward distance times a facing is a distance on stage. */
export type Facing = 1 | -1;

export const NEUTRAL = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const DIRECTIONS = LEFT | RIGHT | UP | DOWN;

export const MAX_BUTTONS = 8;
export const BUTTONS = 0xff0;

/** The bit of a character's `buttons[index]`. */
export const buttonBit = (index: number): Input => 16 << index;

export const mirror = (input: Input): Input =>
  (input & ~(LEFT | RIGHT)) | ((input & LEFT) << 1) | ((input & RIGHT) >> 1);

const AXES = [LEFT | RIGHT, UP | DOWN];

/** The directions that cannot be held along with those of `input`. */
export const opposites = (input: Input): Input =>
  AXES.reduce((all, axis) => (input & axis ? all | (axis & ~input) : all), NEUTRAL);

/** Turns an input written for facing right into one for `facing`, and back. */
export const faced = (input: Input, facing: Facing): Input => (facing === 1 ? input : mirror(input));

/** The numpad digit of an input that faces right. Opposite directions cancel. */
export function numpad(input: Input): number {
  const across = (input & RIGHT ? 1 : 0) - (input & LEFT ? 1 : 0);
  const upward = (input & UP ? 1 : 0) - (input & DOWN ? 1 : 0);
  return 5 + across + 3 * upward;
}

const NUMPAD = [DOWN | LEFT, DOWN, DOWN | RIGHT, LEFT, NEUTRAL, RIGHT, UP | LEFT, UP, UP | RIGHT];

export const fromNumpad = (digit: number): Input => NUMPAD[digit - 1];

/** Every key that a character answers to, by the name that scenarios use. */
export function keysOf(buttons: readonly string[]): { name: string; bit: Input }[] {
  return [
    { name: 'left', bit: LEFT },
    { name: 'right', bit: RIGHT },
    { name: 'up', bit: UP },
    { name: 'down', bit: DOWN },
    ...buttons.map((name, index) => ({ name, bit: buttonBit(index) })),
  ];
}
