import type { Character } from '$lib/game/character';
import { hashOf } from '$lib/game/identity';
import type { Replay } from '$lib/replay/replay';
import { foitinCharacter } from '../support/foitin';
import { play, roomOf } from '../support/play';

export const tester = foitinCharacter({ name: 'TESTER' });

export const among =
  (...known: Character[]) =>
  async (hash: string) =>
    known.find(({ data }) => hashOf(data) === hash);

export const UNBUNDLED = { base: '', isBundled: () => false };

/** The jab starts up in 6, so presses on ticks 11 and 61 hit on 16 and 66. */
export const twoJabs = (first = tester, second = first): Replay => ({
  take: play(
    roomOf(first, second),
    [
      [10, ''],
      [1, 'P'],
      [49, ''],
      [1, 'P'],
    ],
    { ticks: 100 },
  ).take,
  tick: 16,
  dummy: null,
});

export const bytesIn = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
