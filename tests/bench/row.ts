/** One measured line of the benchmark table. */
export interface Row {
  what: string;
  value: number;
  unit: string;
  /** The goal, as a floor or a ceiling. */
  target: { atLeast: number } | { atMost: number };
  /** F.LF 0.9.9's figure, where it has one. */
  peer?: string;
}

/** A file in `rows/` exports one of these as its default. `calibration` is in milliseconds. */
export type Benchmark = (calibration: number) => Promise<Row[]> | Row[];

export function milliseconds(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** The median time of several runs, in milliseconds. */
export const medianTime = (runs: number, work: () => void): number =>
  quantile(
    Array.from({ length: runs }, () => milliseconds(work)),
    0.5,
  );
