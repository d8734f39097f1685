import { concatBytes } from '@noble/hashes/utils.js';
import { LIMITS } from '../../game/limits';
import { InputError } from '../../game/problem';

/** A varint holds seven bits a byte, lowest first. The eighth says that more follow. */
const VARINT_BASE = 0x80;
const LONGEST_VARINT = 5;

export const damaged = (): InputError =>
  new InputError(
    'This link is damaged: some of it was changed or cut off on the way. Ask for it to be sent again.',
  );

export const pastLimit = (limit: string): InputError =>
  new InputError(`This link holds more than the limit of ${limit}.`);

export const tooLarge = (): InputError => pastLimit(`${LIMITS.linkPayloadBytes / 2 ** 20} MB, unpacked`);

export class ByteWriter {
  readonly #bytes: number[] = [];

  byte(value: number): this {
    this.#bytes.push(value);
    return this;
  }

  varint(value: number): this {
    let rest = value;
    for (; rest >= VARINT_BASE; rest = Math.floor(rest / VARINT_BASE)) {
      this.byte(VARINT_BASE + (rest % VARINT_BASE));
    }
    return this.byte(rest);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}

/** Bytes with their count in front. */
export const blockOf = (bytes: Uint8Array): Uint8Array =>
  concatBytes(new ByteWriter().varint(bytes.length).finish(), bytes);

/** Throws `InputError` on reading past the end. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  byte(): number {
    if (this.left === 0) throw damaged();
    return this.#bytes[this.#at++];
  }

  varint(): number {
    for (let index = 0, value = 0; index < LONGEST_VARINT; index++) {
      const byte = this.byte();
      value += (byte % VARINT_BASE) * VARINT_BASE ** index;
      if (byte < VARINT_BASE) return value;
    }
    throw damaged();
  }

  bytes(count: number): Uint8Array {
    if (count > this.left) throw damaged();
    return this.#bytes.subarray(this.#at, (this.#at += count));
  }

  block(): Uint8Array {
    return this.bytes(this.varint());
  }
}
