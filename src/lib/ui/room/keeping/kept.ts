import { roster } from '$lib/browser/library';
import type { Character } from '$lib/game/character';
import { hashOf } from '$lib/game/identity';
import { longestTake } from '$lib/game/limits';
import { bothPlayers, PLAYERS, type Pair } from '$lib/game/player';
import { InputError } from '$lib/game/problem';
import type { Scene } from '$lib/game/scene';
import type { Setup } from '$lib/game/setup';
import { recastTake } from '$lib/lab/recast';
import { emptyTake, type Take } from '$lib/lab/take';
import { captionSchema } from '$lib/replay/caption';
import { makeLink, openLink } from '$lib/replay/link';
import { titleOf, type OpenedReplay, type Replay } from '$lib/replay/replay';
import * as z from 'zod/mini';
import { toasts } from '../../common/toasts.svelte';
import { arranged, arrangementOf, arrangementSchema } from '../arrangement';
import { entryOf } from '../cast';
import type { Room, RoomSituation } from '../room.svelte';
import { Visit } from '../visit.svelte';

const track = z.instanceof(Uint16Array).check(z.refine(({ length }) => length <= longestTake(60)));
const count = z.int().check(z.minimum(0));

/**
 * A situation as it is stored. The setup goes as a link with no ticks, which brings back its characters as they were.
 * The inputs go beside it as they are, since packing and checking hours of them would hold up play.
 */
export const keptSchema = z.object({
  title: z.string(),
  /** In milliseconds since 1970. */
  saved: z.number(),
  link: z.string(),
  home: arrangementSchema,
  /** Where the take came from, if it is someone else's. */
  source: z.nullable(z.string()),
  tracks: z.tuple([track, track]).check(z.refine(([first, second]) => first.length === second.length)),
  recording: z.nullable(track),
  tick: count,
  player: z.literal([0, 1]),
  markup: z.object({
    range: z.nullable(z.object({ from: count, to: count })),
    loops: z.boolean(),
    caption: captionSchema,
  }),
  /** Where the fighters were on that tick, and their health. */
  seen: z.string(),
});

export type Kept = z.infer<typeof keptSchema>;

const seenIn = ({ fighters }: Scene): string =>
  fighters.flatMap(({ x, y, z, health }) => [x, y, z, health.value].map(Math.round)).join();

const linkTo = (setup: Setup, dummy: Replay['dummy']): string =>
  makeLink(
    { take: emptyTake(setup), tick: 0, dummy },
    { base: '', isBundled: (hash) => roster.isBundled(hash) },
  );

const ownLinks = new WeakMap<Setup, string>();

function linkFor({ take: { setup }, home: { visit } }: RoomSituation): string {
  if (visit) return linkTo(setup, { settings: visit.dummy, slots: visit.slots });
  if (!ownLinks.has(setup)) ownLinks.set(setup, linkTo(setup, null));
  return ownLinks.get(setup)!;
}

export function keep(situation: RoomSituation): Kept {
  const { take, tick, player, kept, markup, home, scene } = situation;
  return {
    title: titleOf({ take, caption: markup.caption }),
    saved: Date.now(),
    link: linkFor(situation),
    home: arrangementOf(home.setup),
    source: home.visit?.source ?? null,
    // A track is a view of a larger buffer, all of which would be stored.
    tracks: bothPlayers((each) => take.tracks[each].slice()),
    recording: kept && kept.slice(),
    tick,
    player,
    markup,
    seen: seenIn(scene),
  };
}

async function openSetup({ link, title }: Kept): Promise<OpenedReplay> {
  try {
    return await openLink(link, (hash, id) => roster.loadByHash(hash, id));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `“${title}” is still stored, but did not open. ${error.message.replace('link', 'take')}`,
    );
  }
}

/** The roster's present version of each fighter, if it still has one in that game. */
function presentCast({ home }: Kept): Promise<(Character | undefined)[]> {
  const load = (id: string) => (entryOf(id)?.ruleset === home.ruleset ? roster.load(id) : undefined);
  return Promise.all(home.characters.map(load));
}

/** The room's own object where it is just the same, which saves playing the take again from its start. */
function reusing(present: Setup, setup: Setup): Setup {
  const [a, b] = [present, setup].map((each) => JSON.stringify(arrangementOf(each)));
  return a === b && PLAYERS.every((each) => present.characters[each] === setup.characters[each])
    ? present
    : setup;
}

function show(room: Room, kept: Kept, { setup, tracks }: Take, visit: Visit | null): void {
  const { tick, player, recording, markup } = kept;
  room.resume({
    home: { setup: reusing(room.setup, arranged(setup.characters, kept.home)), visit },
    take: { setup: reusing(room.playback.timeline.setup, setup), tracks },
    tick,
    player,
    kept: recording,
    markup,
  });
}

function showAsRecorded(room: Room, kept: Kept, take: Take, visit: Visit | null): void {
  show(room, kept, take, visit);
  if (seenIn(room.playback.scene) === kept.seen) return;
  const message = `The rules have changed since “${kept.title}” was saved. It has all of its inputs, but plays differently by tick ${kept.tick}.`;
  toasts.show({ message, isError: true });
}

/**
 * Puts a stored take in the room. If a fighter has changed or gone since, it opens with the fighter as it was, apart
 * from the player's own room; or with `updating`, on the fighter's new version. Throws `InputError`, saying why.
 */
export async function reopen(room: Room, kept: Kept, { updating = false } = {}): Promise<void> {
  const [opened, present] = await Promise.all([openSetup(kept), presentCast(kept)]);
  const take = { setup: opened.take.setup, tracks: kept.tracks };
  const recorded = { ...opened, take, caption: kept.markup.caption };
  if (kept.source !== null) return showAsRecorded(room, kept, take, new Visit(kept.source, recorded));

  const stale = take.setup.characters.filter(
    ({ data }, player) => !present[player] || hashOf(present[player].data) !== hashOf(data),
  );
  const isWhole = present.every(Boolean);
  const updated = () => recastTake(take, present as Pair<Character>);
  if (stale.length === 0) return showAsRecorded(room, kept, updated(), null);

  const names = stale.map(({ data }) => data.name).filter((name, index, all) => name !== all[index - 1]);
  const change = `${names.join(' and ')} ${isWhole ? 'changed' : 'left the Library'}`;
  const settings = room.saved.dummies.get(kept.home.ruleset);
  const visit = new Visit(`before ${change}`, {
    ...recorded,
    dummy: settings ? { settings, slots: [] } : null,
  });
  const asRecorded = () => showAsRecorded(room, kept, take, visit);
  if (!updating || !isWhole) return asRecorded();
  show(room, kept, updated(), null);
  toasts.show({
    message: `${change} since this take was played, so its inputs now play on the new version.`,
    action: { label: 'Open as recorded', run: asRecorded },
  });
}
