import type { Bout } from './bout';
import { record } from './ending';
import { prove, tidied } from './proof';
import type { Combo, Ending } from './question';
import type { Tally } from './replay';
import { stepsTo, type Attack, type Step } from './step';
import { difficultyOf, windowsOf } from './windows';

/** How many times an infinite's take goes round its loop. */
const LAPS_SHOWN = 3;

/** A combo that ends in a step. What takes more playing to know is found out when first asked for. */
export class Candidate implements Tally {
  readonly step: Step;
  readonly hits: number;
  readonly damage: number;
  /** Its last steps, if they can be repeated for ever. */
  readonly lap: readonly Step[];
  readonly #bout: Bout;
  #ending?: Ending;
  #attacks?: readonly Attack[];
  #windows?: number[] | null;
  #combo?: Combo;

  constructor(bout: Bout, step: Step, { hits, damage }: Tally, lap: readonly Step[] = []) {
    this.#bout = bout;
    this.step = step;
    this.hits = hits;
    this.damage = damage;
    this.lap = lap;
  }

  get ending(): Ending {
    return (this.#ending ??= record(this.#bout, this.step.from, this.step.words));
  }

  get difficulty(): number {
    return this.hasWindowsOf(1) ? difficultyOf(this.#windows!) : Infinity;
  }

  /** Whether every window is at least this wide. A search asks about one width only. */
  hasWindowsOf(least: number): boolean {
    this.#attacks ??= tidied(this.#bout, stepsTo(this.step), this);
    if (this.#windows === undefined) this.#windows = windowsOf(this.#bout, this.#attacks, this, least);
    return this.#windows !== null;
  }

  /** An infinite goes round a few more times if `hasRoom`. */
  toCombo(hasRoom: boolean): Combo {
    this.hasWindowsOf(1);
    const { length } = this.lap;
    const again = <T>(items: readonly T[]): T[] => {
      const laps = length > 0 && hasRoom ? LAPS_SHOWN - 1 : 0;
      return items.concat(...Array.from({ length: laps }, () => items.slice(-length)));
    };
    // A loop may need the charge that its first lap can do without.
    const attacks = length > 0 ? stepsTo(this.step) : this.#attacks!;
    return (this.#combo ??= prove(this.#bout, again(attacks), again(this.#windows!), length));
  }
}
