/** Fractions of full speed, slowest first. */
export const SPEEDS: readonly number[] = [0.1, 0.25, 0.5, 0.75, 1];

export const slower = (speed: number): number => SPEEDS.findLast((each) => each < speed) ?? speed;

export const faster = (speed: number): number => SPEEDS.find((each) => each > speed) ?? speed;
