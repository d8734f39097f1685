/* The `.dat` cipher from its description, apart from the product's. */

export const NOISE_BYTES = 123;
const KEY = Buffer.from('odBearBecauseHeIsVeryGoodSiuHungIsAGo');

export const ciphered = (plain: Uint8Array) =>
  Uint8Array.from([
    ...Array.from({ length: NOISE_BYTES }, (_, index) => index * 7),
    ...plain.map((byte, index) => byte + KEY[index % KEY.length]),
  ]);

export const deciphered = (file: Uint8Array) =>
  file.slice(NOISE_BYTES).map((byte, index) => byte - KEY[index % KEY.length]);
