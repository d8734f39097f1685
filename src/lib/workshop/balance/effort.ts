/** How far each search for infinites goes: in pieces of work, not time, so that every machine gives the same answer. */
export const USUAL_EFFORT = 30_000;
