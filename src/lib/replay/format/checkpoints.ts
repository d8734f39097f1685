import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Span } from '../../lab/meter';
import { matchOf } from '../../lab/play';
import { inputOf, lengthOf, type Take } from '../../lab/take';
import { damaged } from './bytes';

/*
 * A take is cut into equal spans. Each has a digest of what a viewer would see: the contacts within it, and the
 * fighters' places and health at its end. How a ruleset keeps its state plays no part.
 */

const DIGEST_BYTES = 2;
const TICKS_A_SPAN = 120;
const FEWEST_SPANS = 4;
const MOST_SPANS = 32;

const spanOf = (take: Take, index: number, count: number): Span => ({
  from: Math.floor((lengthOf(take) * index) / count) + 1,
  to: Math.floor((lengthOf(take) * (index + 1)) / count),
});

function digestsOf(take: Take, count: number): Uint8Array {
  const match = matchOf(take.setup);
  const state = match.start();
  const [first, second] = take.tracks;
  const digests = new Uint8Array(count * DIGEST_BYTES);
  for (let index = 0; index < count; index++) {
    const { from, to } = spanOf(take, index, count);
    const seen: (number | string)[] = [];
    for (let tick = from; tick <= to; tick++) {
      match.step(state, inputOf(first[tick - 1]), inputOf(second[tick - 1]));
      for (const { attacker, result, damage } of match.contacts(state))
        seen.push(tick, attacker, result, damage);
    }
    for (const { x, y, z, health } of match.view(state).fighters) {
      seen.push(...[x, y, z, health.value].map(Math.round));
    }
    digests.set(sha256(utf8ToBytes(seen.join())).subarray(0, DIGEST_BYTES), index * DIGEST_BYTES);
  }
  return digests;
}

export function checkpointsOf(take: Take): Uint8Array {
  const wanted = Math.max(FEWEST_SPANS, Math.floor(lengthOf(take) / TICKS_A_SPAN));
  return digestsOf(take, Math.min(wanted, MOST_SPANS, lengthOf(take)));
}

/** The first span that no longer plays as it did; null if all do. */
export function firstDifference(take: Take, checkpoints: Uint8Array): Span | null {
  const count = checkpoints.length / DIGEST_BYTES;
  if (!Number.isInteger(count) || count > lengthOf(take)) throw damaged();
  const differs = digestsOf(take, count).findIndex((byte, index) => byte !== checkpoints[index]);
  return differs < 0 ? null : spanOf(take, Math.floor(differs / DIGEST_BYTES), count);
}
