import * as z from 'zod/mini';
import { hashOf } from '../../game/identity';
import { aboutFile, InputError } from '../../game/problem';
import { between, upTo } from '../../lab/events';
import { lengthOf } from '../../lab/take';
import { Timeline } from '../../lab/timeline';
import { LONGEST_TITLE, NO_CAPTION } from '../../replay/caption';
import { titleOf, type OpenedReplay, type Replay } from '../../replay/replay';
import { roster } from '../library';
import { askToPersist, newRecordId, openRecords } from '../storage';
import { dressedGuests, openReplayBytes, replayFileOf } from './files';

/** Enough to list and search a replay without opening it. The replay file is the record's one attachment. */
const summarySchema = z.object({
  title: z.string(),
  /** Milliseconds since 1970. */
  saved: z.number(),
  game: z.string(),
  fighters: z.array(z.string()),
  seconds: z.number(),
  /** The combo that does most damage; null if nothing hits. */
  best: z.nullable(z.object({ hits: z.int(), damage: z.number() })),
  /** The notation and the name of each move that is used. */
  moves: z.array(z.string()),
  notes: z.array(z.string()),
  isTrial: z.boolean(),
});

type Summary = z.infer<typeof summarySchema>;

export interface SavedReplay extends Summary {
  id: string;
}

const records = openRecords('replay', summarySchema);

function summaryOf(replay: Replay): Summary {
  const { take, marks, caption = NO_CAPTION } = replay;
  const { from, to } = marks ?? { from: 1, to: lengthOf(take) };
  const { ruleset, hits, moves } = new Timeline(take);
  const [best] = between(hits, from, to)
    .filter(({ result }) => result === 'hit')
    .sort((a, b) => b.comboDamage - a.comboDamage);
  const actions = moves.flatMap((starts) => between(starts, from, to).map(({ action }) => action));
  return {
    title: titleOf(replay).slice(0, LONGEST_TITLE),
    saved: Date.now(),
    game: ruleset.name,
    fighters: take.setup.characters.map(({ data }) => data.name),
    seconds: (to - from + 1) / ruleset.tickRate,
    best: best ? { hits: best.combo, damage: best.comboDamage } : null,
    moves: [...new Set(actions.flatMap(({ notation, move }) => [notation, move]))],
    notes: upTo(caption.notes, lengthOf(take)).map(({ text }) => text),
    isTrial: replay.practice !== undefined,
  };
}

/** It keeps its characters' data, so it outlives their pack, and the art of those that the Library lacks. */
export async function saveReplay(replay: Replay): Promise<SavedReplay> {
  const listed = new Set(roster.entries.map(({ hash }) => hash));
  const strangers = dressedGuests(replay).filter(({ data }) => !listed.has(hashOf(data)));
  const file = await replayFileOf(replay, strangers);
  const [id, summary] = [newRecordId(), summaryOf(replay)];
  askToPersist();
  await records.put(id, summary, [new Uint8Array(await file.arrayBuffer())]);
  return { ...summary, id };
}

/** Whether the browser refused to store it, so that it lasts only as long as the tab. */
export const isUnsaved = ({ id }: SavedReplay): boolean => records.isUnsaved(id);

/** Newest first. */
export async function listReplays(): Promise<SavedReplay[]> {
  return Array.from(await records.all(), ([id, summary]) => ({ ...summary, id })).sort(
    (a, b) => b.saved - a.saved,
  );
}

/** Calls back when another tab or a backup has changed the list. */
export const watchReplays = records.watch;

async function fetchReplay(id: string) {
  const found = await records.whole(id);
  if (found) return found;
  throw new InputError('This replay is not saved in this browser. To send one, use its link or its file.');
}

export async function openSavedReplay(id: string): Promise<OpenedReplay> {
  const { value, attachments } = await fetchReplay(id);
  const replay = await aboutFile(value.title, () => openReplayBytes(attachments[0] ?? new Uint8Array()));
  return { ...replay, caption: { notes: replay.caption?.notes ?? [], title: value.title } };
}

export async function renameReplay(id: string, title: string): Promise<void> {
  const { value, attachments } = await fetchReplay(id);
  await records.put(id, { ...value, title: title.slice(0, LONGEST_TITLE) }, attachments);
}

/** Resolves to the way to put it back. */
export async function removeReplay(id: string): Promise<() => Promise<unknown>> {
  const { value, attachments } = await fetchReplay(id);
  await records.remove(id);
  return () => records.put(id, value, attachments);
}
