const SHORT = 0x3fff;
const WIDE = 0x8000;
const FRACTION = 0x8001;

const float = new Float64Array(1);
const floatUnits = new Uint16Array(float.buffer);

/**
 * A string that is equal only for equal lists, even with other text after it. Searches make millions, and this is
 * several times as fast as writing the numbers out.
 */
export function packKey(numbers: readonly number[]): string {
  const units = [numbers.length];
  for (const value of numbers) {
    if ((value | 0) !== value) {
      float[0] = value;
      units.push(FRACTION, floatUnits[0], floatUnits[1], floatUnits[2], floatUnits[3]);
    } else if (Math.abs(value) <= SHORT) units.push(value + SHORT);
    else units.push(WIDE, value >>> 16, value & 0xffff);
  }
  return String.fromCharCode.apply(null, units);
}
