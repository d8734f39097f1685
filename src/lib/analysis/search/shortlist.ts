import type { Candidate } from './candidate';
import { loopName } from './loops';
import type { Combo, Constraints, Ranking } from './question';
import type { Route } from './step';

/** Below 0 when the first is better. */
type Order = (a: Candidate, b: Candidate) => number;

const MOST_LOOPS = 8;

const simplest: Order = (a, b) =>
  a.step.depth - b.step.depth ||
  a.step.footwork - b.step.footwork ||
  a.step.leastDifficulty - b.step.leastDifficulty;

const strongest: Order = (a, b) => b.damage - a.damage || simplest(a, b);

/** Nothing beats a knockout. */
const advantageOf = ({ ending }: Candidate): number => ending.advantage ?? Number.MAX_SAFE_INTEGER;

const ORDERS: Record<Ranking, Order> = {
  damage: strongest,
  carry: (a, b) => b.ending.carry - a.ending.carry || strongest(a, b),
  advantage: (a, b) =>
    Number(b.ending.knockdown) - Number(a.ending.knockdown) ||
    advantageOf(b) - advantageOf(a) ||
    strongest(a, b),
  ease: (a, b) => a.difficulty - b.difficulty || strongest(a, b),
};

/** The best combos so far, one for each route. */
export class Shortlist {
  readonly #constraints: Constraints;
  readonly #order: Order;
  #best: Candidate[] = [];
  /** Those that nothing easier is as strong as, whatever their rank. */
  #bargains: Candidate[] = [];
  readonly #loops = new Map<string, Candidate>();

  constructor(constraints: Constraints) {
    this.#constraints = constraints;
    this.#order = ORDERS[constraints.rank];
  }

  get hasInfinite(): boolean {
    return this.#loops.size > 0;
  }

  /** What a combo has to beat to be listed; undefined while there is room. */
  get last(): Candidate | undefined {
    return this.#best[this.#constraints.count - 1];
  }

  /** Whether a combo that begins with a route, and can do no more than some damage, could be listed. */
  hasRoomFor(ceiling: number, { listed }: Route, footwork: number): boolean {
    if (this.#constraints.rank !== 'damage') return true;
    if (ceiling <= (this.last?.damage ?? -1)) return false;
    return !listed || ceiling > listed.damage || (ceiling === listed.damage && footwork < listed.footwork);
  }

  offerLoop(candidate: Candidate): void {
    const name = loopName(candidate.lap);
    const known = this.#loops.get(name);
    const isNews = known ? simplest(candidate, known) < 0 : this.#loops.size < MOST_LOOPS;
    if (isNews && this.#isPlayable(candidate)) this.#loops.set(name, candidate);
  }

  offer(candidate: Candidate): void {
    const { rank, count } = this.#constraints;
    const isOtherRoute = ({ step }: Candidate): boolean => step.route !== candidate.step.route;
    const outdoes = (a: Candidate, b: Candidate): boolean =>
      a.damage >= b.damage && a.step.leastDifficulty <= b.step.leastDifficulty;
    if (!this.#bargains.some((other) => outdoes(other, candidate)) && this.#isPlayable(candidate)) {
      this.#bargains = [...this.#bargains.filter((other) => !outdoes(candidate, other)), candidate];
    }

    // Any lone attack would be the easiest.
    if (rank === 'ease' && candidate.step.depth === 1) return;
    const rival = this.#best.find((other) => !isOtherRoute(other)) ?? this.last;
    if (rival && rank === 'ease' && candidate.step.leastDifficulty > rival.difficulty) return;
    if ((rival && this.#order(candidate, rival) >= 0) || !this.#isPlayable(candidate)) return;
    candidate.step.route.listed = { damage: candidate.damage, footwork: candidate.step.footwork };
    this.#best = [...this.#best.filter(isOtherRoute), candidate].sort(this.#order).slice(0, count);
  }

  /** Infinites come first, unless a limit on hits cuts them down to size. */
  combos(): Combo[] {
    const { rank, maxHits } = this.#constraints;
    const loops = [...this.#loops.values()].sort(simplest);
    const bargains = rank === 'damage' ? this.#bargains.toSorted(strongest) : [];
    const byRoute = new Map<unknown, Candidate>();
    for (const candidate of [...(maxHits === Infinity ? loops : []), ...this.#best, ...loops, ...bargains]) {
      if (!byRoute.has(candidate.step.route)) byRoute.set(candidate.step.route, candidate);
    }
    const isEndless = ({ lap }: Candidate): number => Number(lap.length > 0 && maxHits === Infinity);
    const listed = [...byRoute.values()].sort(
      (a, b) => isEndless(b) - isEndless(a) || (isEndless(a) ? simplest(a, b) : this.#order(a, b)),
    );
    return listed.map((candidate) => candidate.toCombo(maxHits === Infinity));
  }

  #isPlayable(candidate: Candidate): boolean {
    const { minWindow } = this.#constraints;
    return minWindow <= 1 || candidate.hasWindowsOf(minWindow);
  }
}
