import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { CharacterData } from './character';

export const HASH_BYTES = 8;

const hashes = new WeakMap<CharacterData, string>();

/** Key order is how a file happened to be written, so readers keep whatever is ordered in arrays. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Names a character by what it does: art, name and colour can change without breaking a link. */
export function hashOf(data: CharacterData): string {
  let hash = hashes.get(data);
  if (hash === undefined) {
    const text = JSON.stringify([data.ruleset, data.gameplay], sortKeys);
    hash = bytesToHex(sha256(utf8ToBytes(text)).subarray(0, HASH_BYTES));
    hashes.set(data, hash);
  }
  return hash;
}
