import { InputError } from '../../game/problem';

/** A varint holds seven bits a byte, lowest first. The eighth says that more follow. */
const VARINT_BASE = 0x80;
const LONGEST_VARINT = 5;

export const damaged = (): InputError =>
  new InputError('This link is damaged: some of it was changed on the way. Ask for it to be sent again.');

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

  bytes(bytes: Uint8Array): this {
    for (const byte of bytes) this.byte(byte);
    return this;
  }

  /** Bytes with their count in front. */
  block(bytes: Uint8Array): this {
    return this.varint(bytes.length).bytes(bytes);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}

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
