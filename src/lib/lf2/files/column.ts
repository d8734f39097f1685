/*
 * A list of 32-bit integers as short text. Each is stored as its difference from the one before, with the sign in
 * the lowest bit. A difference within 32 of zero is one final letter; a larger one has leading letters before that.
 */

const FINAL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const LEADING = '!#$%&()*,-.:;<=>?@[]^_{|}~';

const digitsOf = (alphabet: string): Map<string, number> =>
  new Map([...alphabet].map((letter, i) => [letter, i]));
const FINAL_DIGITS = digitsOf(FINAL);
const LEADING_DIGITS = digitsOf(LEADING);

function encodeNumber(unsigned: number): string {
  let text = FINAL[unsigned % FINAL.length];
  for (let rest = Math.floor(unsigned / FINAL.length); rest > 0; rest = Math.floor(rest / LEADING.length)) {
    text = LEADING[rest % LEADING.length] + text;
  }
  return text;
}

export function encodeColumn(values: readonly number[]): string {
  const letters = values.map((value, i) => {
    const difference = (value - (i > 0 ? values[i - 1] : 0)) | 0;
    return encodeNumber(((difference << 1) ^ (difference >> 31)) >>> 0);
  });
  return letters.join('');
}

/** Null if the text holds a letter that `encodeColumn` never writes. */
export function decodeColumn(text: string): number[] | null {
  const values = [];
  let value = 0;
  let leading = 0;
  for (const letter of text) {
    const final = FINAL_DIGITS.get(letter);
    if (final === undefined) {
      const digit = LEADING_DIGITS.get(letter);
      if (digit === undefined) return null;
      leading = leading * LEADING.length + digit;
      continue;
    }
    const unsigned = leading * FINAL.length + final;
    value = (value + ((unsigned >>> 1) ^ -(unsigned & 1))) | 0;
    values.push(value);
    leading = 0;
  }
  return values;
}
