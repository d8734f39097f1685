import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { LIMITS } from '../../game/limits';
import { InputError } from '../../game/problem';
import { afterMarks, LINK_MARK } from '../fragment';
import { blockOf, ByteReader, damaged, tooLarge } from './bytes';

/*
 * A link's code is base64url of: the count of bytes that follow, a checksum, a version and a body. Only the body
 * depends on the version, so any build can tell a cut link from an altered one, and both from a newer one.
 */

const CHECKSUM_BYTES = 4;
/** Enough letters to hold the longest count. */
const OPENING_LETTERS = 8;
/** Deflate adds a little to what it cannot shrink. */
const LONGEST_CODE = 1.5 * LIMITS.linkPayloadBytes;

const checksumOf = (bytes: Uint8Array): Uint8Array => sha256(bytes).subarray(0, CHECKSUM_BYTES);

const lettersFor = (bytes: number): number => Math.ceil((bytes * 4) / 3);

export function seal(version: number, body: Uint8Array): string {
  const content = concatBytes(Uint8Array.of(version), body);
  const code = base64urlnopad.encode(blockOf(concatBytes(checksumOf(content), content)));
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

/** Undoes percent-encoding, however often it was done, and an editor's typographic dashes. */
function asSent(text: string): string {
  const escaped = text.replace(/%(?:25){1,3}(?=[\da-f]{2})/gi, '%').replaceAll('&', ' ');
  const plain = new URLSearchParams(`r=${escaped}`).get('r')!;
  return plain.replace(/[\u2010\u2011]/g, '-').replace(/[–—]/g, '--');
}

/** Those of the first link, without line breaks or quote marks. Markdown may show a link shortened, before its target. */
function lettersIn(text: string): string {
  const [first, ...others] = afterMarks(text);
  if (first === undefined)
    throw new InputError(`This is not a whole replay link: it has no "${LINK_MARK}" part.`);
  const shown = /^([\w-]*)(?:…|\.{3})[\w-]*\]\(/.exec(first)?.[1];
  const target = shown !== undefined && others[0]?.startsWith(shown) ? others[0] : first;
  return asSent(target).replace(/[^\w-]+/g, '');
}

/** A code states its own length, which tells it from whatever a message has after it. */
function codeIn(text: string): string {
  const letters = lettersIn(text);
  if (letters.length < OPENING_LETTERS) throw cutShort('nearly all of it is missing');
  const opening = decode(letters.slice(0, OPENING_LETTERS));
  const openingBytes = opening.left;
  const length = lettersFor(opening.varint() + openingBytes - opening.left);
  if (length > LONGEST_CODE) throw letters.length < length ? damaged() : tooLarge();
  if (letters.length < length) throw cutShort(`its code has ${letters.length} of ${length} characters`);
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
