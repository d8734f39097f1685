import type { Character, CharacterData } from '../../game/character';
import { bothPlayers, type Pair } from '../../game/player';
import type { Take } from '../../lab/take';
import { patchNotes, type PatchNotes } from '../../workshop/patch';
import type { Job } from './jobs';
import { fromPlain, type PlainTake } from './plain';

/** A take with its fighters' data, since they may be neither of the job's two characters. */
export interface CastTake extends PlainTake {
  cast: Pair<CharacterData>;
}

export interface PatchRequest {
  replays: { name: string; take: CastTake }[];
  /** A trial's take is only its setup. */
  trials: { name: string; notation: string; take: CastTake }[];
}

/** The characters are the old version and the new. */
export function patchJob(versions: Pair<Character>, { replays, trials }: PatchRequest): Job<PatchNotes> {
  const compiled = new Map<CharacterData, Character>();
  function compile(data: CharacterData): Character {
    if (!compiled.has(data)) compiled.set(data, versions[0].ruleset.compile(data));
    return compiled.get(data)!;
  }
  const open = (take: CastTake): Take =>
    fromPlain(
      take,
      bothPlayers((player) => compile(take.cast[player])),
    );
  return patchNotes(versions, {
    replays: replays.map(({ name, take }) => ({ name, take: open(take) })),
    trials: trials.map(({ take, ...trial }) => ({ ...trial, setup: open(take).setup })),
  });
}
