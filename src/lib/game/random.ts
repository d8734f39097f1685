/** A generator is one 32-bit word, so that it is saved with whatever holds it. */
export interface Dice {
  dice: number;
}

/** A whole number from 0 up to, but not including, `sides`. Any starting word works, 0 included. */
export function roll(holder: Dice, sides: number): number {
  holder.dice = (holder.dice + 0x9e3779b9) | 0;
  let word = Math.imul(holder.dice ^ (holder.dice >>> 16), 0x21f0aaad);
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return ((word ^ (word >>> 15)) >>> 0) % sides;
}
