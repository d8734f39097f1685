/** BMP has no transparency of its own, so exact black stands for it. */
export const isBmp = (bytes: Uint8Array): boolean => bytes[0] === 0x42 && bytes[1] === 0x4d;

export function clearBlack(rgba: Uint8ClampedArray): void {
  for (let at = 0; at < rgba.length; at += 4) {
    if ((rgba[at] | rgba[at + 1] | rgba[at + 2]) === 0) rgba[at + 3] = 0;
  }
}
