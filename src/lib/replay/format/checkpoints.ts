import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Setup } from '../../game/setup';
import type { Span } from '../../lab/meter';
import { lengthOf, sharedTicks, type Take } from '../../lab/take';
import { checkStrain, WaryPlayer } from '../strain';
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

function play(take: Take, count: number): Uint8Array {
  const player = new WaryPlayer(take);
  const { match, state } = player;
  const digests = new Uint8Array(count * DIGEST_BYTES);
  for (let index = 0; index < count; index++) {
    const { to } = spanOf(take, index, count);
    const seen: (number | string)[] = [];
    while (player.tick < to) {
      player.step();
      for (const { attacker, result, damage } of match.contacts(state))
        seen.push(player.tick, attacker, result, damage);
    }
    for (const { x, y, z, health } of match.view(state, 'bare').fighters) {
      seen.push(...[x, y, z, health.value].map(Math.round));
    }
    digests.set(sha256(utf8ToBytes(seen.join())).subarray(0, DIGEST_BYTES), index * DIGEST_BYTES);
  }
  return digests;
}

/** The share dialog makes a link afresh with each new title, of a take that may be hours long. */
const latest = new WeakMap<Setup, { take: Take; digests: Uint8Array }>();

function digestsOf(take: Take, count: number): Uint8Array {
  const known = latest.get(take.setup);
  const isSame =
    known && lengthOf(known.take) === lengthOf(take) && sharedTicks(known.take, take) === lengthOf(take);
  if (isSame && known.digests.length === count * DIGEST_BYTES) return known.digests;
  const digests = play(take, count);
  latest.set(take.setup, { take, digests });
  return digests;
}

/** Throws `InputError` for a take that is too crowded for a link. */
export function checkpointsOf(take: Take): Uint8Array {
  const wanted = Math.max(FEWEST_SPANS, Math.floor(lengthOf(take) / TICKS_A_SPAN));
  return digestsOf(take, Math.min(wanted, MOST_SPANS, lengthOf(take)));
}

/** The first span that no longer plays as it did; null if all do. Throws `InputError` if the take is too crowded. */
export function firstDifference(take: Take, checkpoints: Uint8Array = new Uint8Array()): Span | null {
  const count = checkpoints.length / DIGEST_BYTES;
  if (!Number.isInteger(count) || count > Math.min(lengthOf(take), MOST_SPANS)) throw damaged();
  if (count === 0) checkStrain(take);
  const differs = digestsOf(take, count).findIndex((byte, index) => byte !== checkpoints[index]);
  return differs < 0 ? null : spanOf(take, Math.floor(differs / DIGEST_BYTES), count);
}
