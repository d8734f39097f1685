/** A `.dat` file starts with this many bytes of noise. */
const PREAMBLE_BYTES = 123;
const KEY = new TextEncoder().encode('odBearBecauseHeIsVeryGoodSiuHungIsAGo');

export function decipher(bytes: Uint8Array): Uint8Array {
  const plain = new Uint8Array(Math.max(0, bytes.length - PREAMBLE_BYTES));
  for (let i = 0; i < plain.length; i++) plain[i] = bytes[PREAMBLE_BYTES + i] - KEY[i % KEY.length];
  return plain;
}

/** Ciphers a text behind the noise of the file that it came from. */
export function encipher(plain: Uint8Array, original: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(PREAMBLE_BYTES + plain.length);
  bytes.set(original.subarray(0, PREAMBLE_BYTES));
  for (let i = 0; i < plain.length; i++) bytes[PREAMBLE_BYTES + i] = plain[i] + KEY[i % KEY.length];
  return bytes;
}
