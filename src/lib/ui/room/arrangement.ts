import type { Character } from '$lib/game/character';
import { bothPlayers, type Pair, type Player } from '$lib/game/player';
import type { SettingField } from '$lib/game/settings';
import type { Setup, Start } from '$lib/game/setup';
import { recast, setupOf } from '$lib/lab/places';
import * as z from 'zod/mini';

const settings = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));
const start = z.object({ x: z.number(), z: z.number(), facing: z.literal([1, -1]), settings });

/** A setup as it is stored: characters go by their ids in the roster, so it follows their revisions. */
export const arrangementSchema = z.object({
  ruleset: z.string(),
  characters: z.tuple([z.string(), z.string()]),
  starts: z.tuple([start, start]),
  settings,
  objects: z.array(z.object({ id: z.number(), x: z.number(), y: z.number(), z: z.number() })),
  seed: z.number(),
});

export type Arrangement = z.infer<typeof arrangementSchema>;

export const arrangementOf = (setup: Setup): Arrangement => ({
  ruleset: setup.characters[0].ruleset.id,
  characters: bothPlayers((player) => setup.characters[player].data.id),
  starts: setup.starts,
  settings: setup.settings,
  objects: [...setup.objects],
  seed: setup.seed,
});

/** The stored room for these characters, without what does not apply to them. A new room refills. */
export function arranged(characters: Pair<Character>, arrangement: Arrangement | undefined): Setup {
  if (!arrangement) return { ...setupOf(characters), settings: { refill: true } };
  const { starts, settings, objects, seed } = arrangement;
  return recast({ characters, starts, settings, objects, seed }, characters);
}

export const withStart = (setup: Setup, player: Player, changed: Partial<Start>): Setup => ({
  ...setup,
  starts: bothPlayers((each) => ({ ...setup.starts[each], ...(each === player && changed) })),
});

/** Room settings that players look for among the dummy's. */
export const isAboutDummy = ({ key }: SettingField): boolean => key === 'counter' || key === 'charged';
