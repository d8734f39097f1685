import { DOWN, LEFT, RIGHT, UP, type Input } from '../../game/input';

/** What opposite directions held together mean. */
export const SOCD_MODES = ['neutral', 'up', 'last', 'first'] as const;

export type SocdMode = (typeof SOCD_MODES)[number];

const OPPOSITES = [
  [LEFT, RIGHT],
  [UP, DOWN],
];

/** `pressedAt` orders the presses. Two that came at once have no first or last, and cancel. */
export function resolveSocd(input: Input, mode: SocdMode, pressedAt: (bit: Input) => number): Input {
  for (const [one, other] of OPPOSITES) {
    if (!(input & one && input & other)) continue;
    input &= ~(one | other);
    const order = pressedAt(one) - pressedAt(other);
    if (mode === 'up') input |= one & UP;
    if (mode === 'last' && order !== 0) input |= order > 0 ? one : other;
    if (mode === 'first' && order !== 0) input |= order < 0 ? one : other;
  }
  return input;
}
