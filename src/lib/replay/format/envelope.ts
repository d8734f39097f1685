import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad } from '@scure/base';
import { InputError } from '../../game/problem';
import { afterMark, LINK_MARK } from '../fragment';
import { ByteReader, ByteWriter, damaged } from './bytes';

/*
 * A link's code is base64url of: the count of bytes that follow, a checksum, a version and a body. Only the body
 * depends on the version, so any build can tell a cut link from an altered one, and both from a newer one.
 */

const CHECKSUM_BYTES = 4;
/** Enough letters to hold the longest count. */
const OPENING_LETTERS = 8;

/** Runs of the code's letters. A percent escape is a space or a mark that a browser has encoded. */
const PIECES = /%[\da-f]{2}|([\w-]+)/gi;

const checksumOf = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECKSUM_BYTES);

const lettersFor = (bytes: number): number => Math.ceil((bytes * 4) / 3);

export function seal(version: number, body: Uint8Array): string {
  const content = new ByteWriter().byte(version).bytes(body).finish();
  const checked = new ByteWriter().bytes(checksumOf(content)).bytes(content).finish();
  const code = base64urlnopad.encode(new ByteWriter().block(checked).finish());
  // Chat programs take a last `-` or `_` for punctuation, and leave it out of the link.
  return LINK_MARK + (/[-_]$/.test(code) ? `${code}-0` : code);
}

function decode(code: string): ByteReader {
  try {
    return new ByteReader(base64urlnopad.decode(code));
  } catch {
    throw damaged();
  }
}

const cutShort = (extent: string): InputError =>
  new InputError(`This link is cut short: ${extent}. Copy all of it, or ask for it to be sent again.`);

/** The code without the line breaks and quote marks inside it, or whatever a message has after it. */
function codeIn(text: string): string {
  const rest = afterMark(text);
  if (rest === undefined)
    throw new InputError(`This is not a whole replay link: it has no "${LINK_MARK}" part.`);
  const pieces = Array.from(rest.matchAll(PIECES), (piece) => piece[1] ?? '');
  const letters = pieces.join('');
  if (letters.length < OPENING_LETTERS) throw cutShort('nearly all of it is missing');

  const opening = decode(letters.slice(0, OPENING_LETTERS));
  const openingBytes = opening.left;
  const length = lettersFor(opening.varint() + openingBytes - opening.left);
  if (letters.length < length) throw cutShort(`its code has ${letters.length} of ${length} characters`);

  let end = 0;
  for (const piece of pieces) if (end < length) end += piece.length;
  if (/^[a-z\d]/i.test(letters.slice(length, end))) throw damaged();
  return letters.slice(0, length);
}

/** Finds a link in some text and checks that it is whole. Throws `InputError` if not. */
export function unseal(text: string): { version: number; body: Uint8Array } {
  const checked = new ByteReader(decode(codeIn(text)).block());
  const checksum = checked.bytes(CHECKSUM_BYTES);
  const content = checked.bytes(checked.left);
  if (checksumOf(content).some((byte, index) => byte !== checksum[index])) throw damaged();
  return { version: content[0], body: content.subarray(1) };
}
