import * as z from 'zod/mini';
import { hashOf } from '../../game/identity';
import { InputError } from '../../game/problem';
import { between, upTo } from '../../lab/events';
import { lengthOf } from '../../lab/take';
import { Timeline } from '../../lab/timeline';
import { LONGEST_TITLE, NO_CAPTION } from '../../replay/caption';
import { titleOf, type OpenedReplay, type Replay } from '../../replay/replay';
import { roster } from '../library';
import { newRecordId, openRecords } from '../storage';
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

const records = openRecords('replay', 1, summarySchema);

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
  await records.put(id, summary, [new Uint8Array(await file.arrayBuffer())]);
  return { ...summary, id };
}

/** Newest first. */
export async function listReplays(): Promise<SavedReplay[]> {
  return Array.from(await records.all(), ([id, summary]) => ({ ...summary, id })).sort(
    (a, b) => b.saved - a.saved,
  );
}

async function fetchReplay(id: string): Promise<{ summary: Summary; file: Uint8Array }> {
  const [summary, file] = await Promise.all([records.get(id), records.attachment(id, 0)]);
  if (!summary || !file) {
    throw new InputError('This replay is not saved in this browser. To send one, use its link or its file.');
  }
  return { summary, file };
}

export async function openSavedReplay(id: string): Promise<OpenedReplay> {
  const { summary, file } = await fetchReplay(id);
  const replay = await openReplayBytes(file);
  return { ...replay, caption: { notes: replay.caption?.notes ?? [], title: summary.title } };
}

export async function renameReplay(id: string, title: string): Promise<void> {
  const { summary, file } = await fetchReplay(id);
  await records.put(id, { ...summary, title: title.slice(0, LONGEST_TITLE) }, [file]);
}

/** Resolves to the way to put it back. */
export async function removeReplay(id: string): Promise<() => Promise<unknown>> {
  const { summary, file } = await fetchReplay(id);
  await records.remove(id);
  return () => records.put(id, summary, [file]);
}
