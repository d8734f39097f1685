/** What a first visit offers to play. */
export const EXAMPLE = { character: 'alpha', notation: '5K, 6P > 236P' };
