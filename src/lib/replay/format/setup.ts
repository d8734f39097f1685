import * as z from 'zod/mini';
import type { Character } from '../../game/character';
import { LIMITS } from '../../game/limits';
import { bothPlayers, type Pair } from '../../game/player';
import type { Setup } from '../../game/setup';
import { recast } from '../../lab/places';
import { toJson } from '../json';
import { FARTHEST } from '../replay';
import { fromJson } from './sections';

const coordinate = z.number().check(z.minimum(-FARTHEST), z.maximum(FARTHEST));
const settings = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));
const start = z.tuple([coordinate, coordinate, z.literal([1, -1]), settings]);
const placement = z.tuple([z.int(), coordinate, coordinate, coordinate]);

const setupSchema = z.tuple([
  z.tuple([start, start]),
  settings,
  z.array(placement).check(z.maxLength(LIMITS.liveObjects)),
  z.int(),
]);

export const packSetup = ({ starts, settings, objects, seed }: Setup): Uint8Array =>
  toJson([
    starts.map(({ x, z, facing, settings }) => [x, z, facing, settings]),
    settings,
    objects.map(({ id, x, y, z }) => [id, x, y, z]),
    seed,
  ]);

/** A setting that this build lacks is left out. If it mattered, the checkpoints will say so. */
export function unpackSetup(bytes: Uint8Array, characters: Pair<Character>): Setup {
  const [packedStarts, settings, placements, seed] = fromJson(bytes, setupSchema);
  const starts = bothPlayers((player) => {
    const [x, z, facing, settings] = packedStarts[player];
    return { x, z, facing, settings };
  });
  const objects = placements.map(([id, x, y, z]) => ({ id, x, y, z }));
  return recast({ characters, starts, settings, objects, seed }, characters);
}
