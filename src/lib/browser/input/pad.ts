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

/** A trigger passes through the centre. A stick stays there, for at least this many readings. */
const CENTRED_READINGS = 20;
const CENTRED_TILT = 0.15;

const axisSource = (index: number, value: number): Source => `axis:${index}:${value < 0 ? '-' : '+'}`;

/** Turns one pad's readings into the sources that are pressed. */
export class PadReader {
  readonly #hats = new Set<number>();
  /** By axis: the end that a trigger rests at, and how long it has been at the centre instead. */
  readonly #triggers = new Map<number, { rest: Source; centred: number }>();
  #active = new Set<Source>();
  /** Sources that press nothing until they have been let go. */
  #ignored = new Set<Source>();

  /** An axis that is off centre from the start is taken for a trigger, until it shows itself to be a stick. */
  constructor({ axes }: PadState) {
    axes.forEach((value, index) => {
      if (Math.abs(value) > PRESS_TILT)
        this.#triggers.set(index, { rest: axisSource(index, value), centred: 0 });
    });
  }

  read({ buttons, axes }: PadState): Source[] {
    this.#active = new Set([
      ...buttons.flatMap((button, index) => (button.pressed ? [padButton(index)] : [])),
      ...axes.flatMap((value, index) => this.#readAxis(index, value)),
    ]);
    for (const source of this.#ignored) if (!this.#active.has(source)) this.#ignored.delete(source);
    return [...this.#active].filter((source) => !this.#ignored.has(source));
  }

  /** What is held now has to be pressed afresh. */
  release(): void {
    this.#ignored = new Set(this.#active);
  }

  #readAxis(index: number, value: number): Source[] {
    const tilt = Math.abs(value);
    if (tilt > HAT_REST) this.#hats.add(index);
    if (this.#hats.has(index)) return hatSources(value);

    const source = axisSource(index, value);
    const trigger = this.#triggers.get(index);
    if (trigger) {
      trigger.centred = tilt < CENTRED_TILT ? trigger.centred + 1 : 0;
      if (trigger.centred >= CENTRED_READINGS) this.#triggers.delete(index);
      if (source === trigger.rest) return [];
    }
    return tilt > (this.#active.has(source) ? RELEASE_TILT : PRESS_TILT) ? [source] : [];
  }
}
