/** A `.dat` file starts with this many bytes of noise. */
const PREAMBLE_BYTES = 123;
const KEY = new TextEncoder().encode('odBearBecauseHeIsVeryGoodSiuHungIsAGo');

export function decipher(bytes: Uint8Array): Uint8Array {
  const plain = new Uint8Array(Math.max(0, bytes.length - PREAMBLE_BYTES));
  for (let i = 0; i < plain.length; i++) plain[i] = bytes[PREAMBLE_BYTES + i] - KEY[i % KEY.length];
  return plain;
}
