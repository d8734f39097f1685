import type { Work } from '$lib/lab/combo/work';

/** Well inside one frame, so that the game and the keyboard carry on meanwhile. */
const SLICE_MS = 6;

/** Does long work a little at a time. Resolves to null once it is no longer wanted. */
export async function inSlices<Result>(work: Work<Result>, isWanted = () => true): Promise<Result | null> {
  while (isWanted()) {
    const deadline = performance.now() + SLICE_MS;
    while (performance.now() < deadline) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resume) => setTimeout(resume));
  }
  return null;
}
