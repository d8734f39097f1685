/** Player 1 is 0 and player 2 is 1. Only what users read counts from 1. */
export type Player = 0 | 1;

export type Pair<T> = [T, T];

export const PLAYERS: readonly Player[] = [0, 1];

export const opponentOf = (player: Player): Player => (player === 0 ? 1 : 0);

export const bothPlayers = <T>(make: (player: Player) => T): Pair<T> => [make(0), make(1)];
