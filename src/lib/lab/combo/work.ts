/** A long job that pauses often, so that a page can stay responsive and drop it halfway. */
export type Work<Result> = Generator<void, Result>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
