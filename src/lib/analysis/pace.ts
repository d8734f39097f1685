/** Long work that keeps no time of its own. Each call of `advance` does a little, and is false once none is left. */
export interface Sliced {
  advance(): boolean;
}

/** Reading the clock costs about as much as the smallest pieces of work. */
const PIECES_PER_LOOK = 16;

/** Works until a time by `performance.now()`. Tells whether there is more to do. */
export function workUntil(work: Sliced, deadline: number): boolean {
  do {
    for (let piece = 0; piece < PIECES_PER_LOOK; piece++) if (!work.advance()) return false;
  } while (performance.now() < deadline);
  return true;
}
