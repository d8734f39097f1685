import { toPlain } from '$lib/browser/analysis';
import type { CastTake, PatchRequest } from '$lib/browser/analysis/patch-job';
import { roster } from '$lib/browser/library';
import { listReplays, openSavedReplay } from '$lib/browser/replays/saved';
import type { Character } from '$lib/game/character';
import { bothPlayers, type Pair } from '$lib/game/player';
import { InputError } from '$lib/game/problem';
import { emptyTake, type Take } from '$lib/lab/take';
import type { OpenedReplay } from '$lib/replay/replay';
import { isVersionOf } from '$lib/workshop/patch/versions';
import { arranged } from '../room/arrangement';
import { entryOf } from '../room/cast';
import { logbook } from '../room/combos/logbook.svelte';

export interface Gathered {
  request: PatchRequest;
  /** The titles of saved replays that could not be opened. */
  unread: string[];
}

/** A saved replay's take never changes, and each edit of a draft asks for them all again. */
const opened = new Map<string, OpenedReplay>();

async function open(id: string): Promise<OpenedReplay | undefined> {
  try {
    if (!opened.has(id)) opened.set(id, await openSavedReplay(id));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return opened.get(id);
}

const withCast = (take: Take): CastTake => ({
  ...toPlain(take),
  cast: bothPlayers((player) => take.setup.characters[player].data),
});

/** The saved replays and the player's own trials that either version plays in. */
export async function gatherRecords(versions: Pair<Character>): Promise<Gathered> {
  const request: PatchRequest = { replays: [], trials: [] };
  const unread: string[] = [];
  for (const { id, title, game } of await listReplays()) {
    if (game !== versions[0].ruleset.name) continue;
    const replay = await open(id);
    if (!replay) unread.push(title);
    if (!replay?.take.setup.characters.some(({ data }) => isVersionOf(data, versions))) continue;
    const { take, practice } = replay;
    request.replays.push({ name: title, take: withCast(take) });
    if (practice) request.trials.push({ ...practice.trial, take: withCast(emptyTake(practice.setup)) });
  }

  await logbook.loaded;
  const owners = new Map(versions.map((version) => [version.data.id, version]));
  for (const owner of owners.values()) {
    for (const { trial, arrangement } of logbook.trialsOf(owner)) {
      const entry = entryOf(arrangement.characters[1]);
      const opponent = entry?.ruleset === arrangement.ruleset ? await roster.load(entry.id) : owner;
      request.trials.push({ ...trial, take: withCast(emptyTake(arranged([owner, opponent], arrangement))) });
    }
  }
  return { request, unread };
}
