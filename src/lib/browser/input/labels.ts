import type { Source } from './bindings';
import { TYPED, type KeyPress } from './keys';

const US_KEYS = new Map(
  Object.entries({
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
  }),
);

const STANDARD_BUTTONS = [
  ...['A / ✕', 'B / ○', 'X / □', 'Y / △', 'LB / L1', 'RB / R1', 'LT / L2', 'RT / R2'],
  ...['Select', 'Start', 'L3', 'R3', 'D-pad ↑', 'D-pad ↓', 'D-pad ←', 'D-pad →', 'Home'],
];
const STANDARD_AXES = [
  ['Left stick ←', 'Left stick →'],
  ['Left stick ↑', 'Left stick ↓'],
  ['Right stick ←', 'Right stick →'],
  ['Right stick ↑', 'Right stick ↓'],
];

export function padLabel(source: Source, isStandard: boolean): string {
  const [kind, which, side] = source.split(':');
  const index = Number(which);
  if (kind === 'hat') return `Hat ${which}`;
  if (kind === 'button') return (isStandard && STANDARD_BUTTONS[index]) || `Button ${index + 1}`;
  return (isStandard && STANDARD_AXES[index]?.[side === '-' ? 0 : 1]) || `Axis ${index + 1} ${side}`;
}

/** The Keyboard Map API, which only some browsers have. */
interface MappedNavigator {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

/** What is printed on the user's keys: from the browser where it tells, and otherwise learnt as they are pressed. */
export class KeyLabels {
  readonly #printed = new Map<string, string>();

  async load(): Promise<void> {
    // An embedded page is refused the map.
    const layout = await (navigator as MappedNavigator).keyboard?.getLayoutMap?.().catch(() => undefined);
    for (const [code, key] of layout ?? []) this.#printed.set(code, key);
  }

  /** Returns whether a label changed. */
  learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyPress): boolean {
    const isPlain = !shiftKey && !altKey && !ctrlKey && !metaKey && /^\S$/u.test(key);
    if (!isPlain || code.startsWith('Numpad')) return false;
    const before = this.of(code);
    this.#printed.set(code, key);
    return this.of(code) !== before;
  }

  of(source: Source): string {
    if (source.startsWith(TYPED)) return source.slice(TYPED.length);
    const printed = this.#printed.get(source) ?? US_KEYS.get(source);
    // The capital of ß is two letters.
    if (printed) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
    return source.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
  }
}
