import type { Candidate } from './candidate';
import { isRepeat, loopName } from './loops';
import type { Combo, Constraints, Ranking } from './question';
import { effortAfter, isEasier, stepsTo, type Effort, type Route, type Step } from './step';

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
  hasRoomFor(ceiling: number, route: Route | undefined, effort: Effort): boolean {
    if (this.#constraints.rank !== 'damage') return true;
    if (ceiling <= (this.last?.damage ?? -1)) return false;
    const listed = route?.listed;
    return !listed || ceiling > listed.damage || (ceiling === listed.damage && isEasier(effort, listed));
  }

  /** Whether a lap, if it proved endless, would be a new loop or a simpler way into a known one. */
  wantsLoop(lap: readonly Step[]): boolean {
    const known = this.#loops.get(loopName(lap))?.step;
    const last = lap[lap.length - 1];
    if (!known) return this.#loops.size < MOST_LOOPS;
    return last.depth < known.depth || (last.depth === known.depth && isEasier(last, known));
  }

  offerLoop(candidate: Candidate): void {
    const { lap } = candidate;
    if (!this.wantsLoop(lap) || !this.#isPlayable(candidate)) return;
    this.#loops.set(loopName(lap), candidate);
    if (this.#constraints.maxHits < Infinity) return;
    // Beside an infinite, a few laps of something are no news.
    const isPlain = ({ step }: Candidate): boolean => !stepsTo(step).some(isRepeat);
    this.#best = this.#best.filter(isPlain);
    this.#bargains = this.#bargains.filter(isPlain);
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
    const { route, previous, approach } = candidate.step;
    route.listed = { ...effortAfter(previous, approach), damage: candidate.damage };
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
