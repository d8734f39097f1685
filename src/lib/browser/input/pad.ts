import { padButton, type Source } from './bindings';

export type PadState = Pick<Gamepad, 'buttons' | 'axes'>;

/** An axis presses past the first tilt and lets go under the second, so that it does not chatter in between. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.4;

/** A hat reported as one axis runs clockwise from up at -1 to up-left at 1, and rests outside that range. */
const HAT_POSITIONS = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];
const HAT_REST = 1.1;
const HAT_TOLERANCE = 0.25;

function hatSources(value: number): Source[] {
  const position = ((value + 1) / 2) * (HAT_POSITIONS.length - 1);
  const nearest = Math.round(position);
  if (Math.abs(position - nearest) > HAT_TOLERANCE) return [];
  return (HAT_POSITIONS[nearest] ?? []).map((direction) => `hat:${direction}`);
}

/** Turns one pad's readings into the sources that are pressed. */
export class PadReader {
  readonly #hats = new Set<number>();
  #active = new Set<Source>();
  /** Sources that press nothing until they have been let go. */
  #ignored: Set<Source>;

  /** An axis that is off centre from the start is taken for a trigger at rest. */
  constructor(first: PadState) {
    this.#ignored = new Set(this.#axisSources(first.axes).filter((source) => source.startsWith('axis')));
  }

  read({ buttons, axes }: PadState): Source[] {
    const pressed = buttons.flatMap((button, index) => (button.pressed ? [padButton(index)] : []));
    this.#active = new Set([...pressed, ...this.#axisSources(axes)]);
    for (const source of this.#ignored) if (!this.#active.has(source)) this.#ignored.delete(source);
    return [...this.#active].filter((source) => !this.#ignored.has(source));
  }

  /** What is held now has to be pressed afresh. */
  release(): void {
    this.#ignored = new Set([...this.#ignored, ...this.#active]);
  }

  #axisSources(axes: readonly number[]): Source[] {
    return axes.flatMap((value, index) => {
      if (Math.abs(value) > HAT_REST) this.#hats.add(index);
      if (this.#hats.has(index)) return hatSources(value);
      const source = `axis:${index}:${value < 0 ? '-' : '+'}`;
      return Math.abs(value) > (this.#active.has(source) ? RELEASE_TILT : PRESS_TILT) ? [source] : [];
    });
  }
}
