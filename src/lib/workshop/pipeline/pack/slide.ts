import { boundsOf, type Run, type Silhouette } from '../silhouette';

/* Lines a silhouette up with others. All have their floor at y = 0, so only x is sought. */

const SAMPLED_ROWS = 64;
const RUNS_IN_ROW = 8;

/** Shares of the fighter's height: how high a foot is, and how far a body may lean away from it. */
const FOOT = 0.06;
const LEAN = 0.1;

/** Legs that step say little about where the body is. */
const STEPPING_LEGS = { below: 0.5, weight: 0.1 };

/** How well each slide fits. */
type Scores = Map<number, number>;

const raise = (scores: Scores, x: number, by: number): void => void scores.set(x, (scores.get(x) ?? 0) + by);
const lengthOf = ({ left, right }: Run): number => right - left;

/** The middle one of those that fit best. */
function bestOf(scores: Scores): number | undefined {
  const most = Math.max(...scores.values());
  const best = [...scores.keys()].filter((x) => scores.get(x) === most).sort((a, b) => a - b);
  return best[best.length >> 1];
}

/** Each of the longest runs of a row in one silhouette, with each of those in the other. */
function* pairsOf(shape: Silhouette, guide: Silhouette, isWanted: (y: number) => boolean): Generator<Run[]> {
  const [own, other] = [shape, guide].map((runs) => {
    const rows = new Map<number, Run[]>();
    for (const run of runs.filter(({ y }) => isWanted(y))) {
      if (!rows.has(run.y)) rows.set(run.y, []);
      rows.get(run.y)!.push(run);
    }
    for (const row of rows.values()) row.sort((a, b) => lengthOf(b) - lengthOf(a)).splice(RUNS_IN_ROW);
    return rows;
  });
  for (const [y, row] of own) for (const a of row) for (const b of other.get(y) ?? []) yield [a, b];
}

function byOverlap(shape: Silhouette, guides: Silhouette[], height: number, isPlanted: boolean): Scores {
  const step = Math.ceil(height / SAMPLED_ROWS);
  const scores: Scores = new Map();
  for (const [a, b] of guides.flatMap((guide) => [...pairsOf(shape, guide, (y) => (y + 1) % step === 0)])) {
    const weight = !isPlanted && -a.y < STEPPING_LEGS.below * height ? STEPPING_LEGS.weight : 1;
    for (let x = a.left - b.right + 1; x < a.right - b.left; x++) {
      raise(scores, x, weight * (Math.min(a.right - x, b.right) - Math.max(a.left - x, b.left)));
    }
  }
  return scores;
}

/** A foot that has not moved has the same outline, row for row, and so fixes the slide to the pixel. */
function byFeet(shape: Silhouette, guide: Silhouette, height: number, near: number): number | undefined {
  const rows = Math.ceil(FOOT * height);
  const scores: Scores = new Map();
  for (const [a, b] of pairsOf(shape, guide, (y) => y >= -rows)) {
    const x = a.left - b.left;
    if (lengthOf(a) === lengthOf(b) && Math.abs(x - near) <= LEAN * height) raise(scores, x, 1);
  }
  const best = bestOf(scores);
  return best !== undefined && scores.get(best)! > rows / 2 ? best : undefined;
}

/** The x in `shape` that lies on the guides' pivot. Undefined if it shares no row with them. */
export function slideOnto(shape: Silhouette, guides: Silhouette[], isPlanted: boolean): number | undefined {
  const { h: height } = boundsOf(guides[0]);
  const rough = bestOf(byOverlap(shape, guides, height, isPlanted));
  if (rough === undefined || !isPlanted) return rough;
  return guides.flatMap((guide) => byFeet(shape, guide, height, rough) ?? [])[0] ?? rough;
}
