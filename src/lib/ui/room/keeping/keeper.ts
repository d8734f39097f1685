import { newRecordId, onBackup, openRecords } from '$lib/browser/storage';
import { fromRuns, lengthOf, toRuns } from '$lib/lab/take';
import { hasLink } from '$lib/replay/fragment';
import * as z from 'zod/mini';
import { reportingErrors } from '../../common/toasts.svelte';
import type { Room, RoomSituation } from '../room.svelte';
import { keep, keptSchema, reopen, type Kept } from './kept';
import { readTabNote, writeTabNote } from './tab';

/** Each tab's own take, under the tab's id. */
const takes = openRecords('take', 1, keptSchema);

const MOST_TAKES = 20;
const SHORTEST_WAIT_MS = 2000;
/** A long take is written less often, so that the disk sees about the same bytes a second. */
const WAIT_MS_A_TICK = 0.1;

/**
 * A page that is going away cannot wait for the database, so it also leaves its takes in the tab's note. A note
 * without them comes from a page that crashed, or from a tab that is still open and was duplicated.
 */
const noteSchema = z.object({
  id: z.string(),
  left: z.optional(
    z.object({ own: z.nullable(keptSchema), visit: z.nullable(keptSchema), paused: z.boolean() }),
  ),
});

type Note = z.infer<typeof noteSchema>;

const write = (note: Note): void =>
  writeTabNote(
    JSON.stringify(note, (_, value) => (value instanceof Uint16Array ? { runs: toRuns(value) } : value)),
  );

function read(): Note | undefined {
  const note = JSON.parse(readTabNote() ?? 'null', (_, value) =>
    value?.runs ? fromRuns(value.runs) : value,
  );
  return noteSchema.safeParse(note).data;
}

/** Tracks are never written to, so a take is the same for as long as its buffer and its length are. */
const isSame = (a: RoomSituation, b: RoomSituation): boolean =>
  a.take.tracks[0].buffer === b.take.tracks[0].buffer &&
  lengthOf(a.take) === lengthOf(b.take) &&
  a.tick === b.tick &&
  a.markup === b.markup;

const newestFirst = async (): Promise<[id: string, kept: Kept][]> =>
  [...(await takes.all())].sort(([, a], [, b]) => b.saved - a.saved);

/** Keeps the room's take through a reload, for as long as the page lives. */
export class Keeper {
  readonly #room: Room;
  #id = newRecordId();
  #stored: RoomSituation | null = null;

  /** Brings back what this tab had before, and saves from then on. */
  static async start(room: Room): Promise<Keeper> {
    const keeper = new Keeper(room);
    await keeper.#restore();
    keeper.#watch();
    return keeper;
  }

  private constructor(room: Room) {
    this.#room = room;
  }

  /** The last take of each other tab, open or closed. */
  async others(): Promise<Kept[]> {
    return (await newestFirst()).filter(([id]) => id !== this.#id).map(([, kept]) => kept);
  }

  async #restore(): Promise<void> {
    const note = read();
    if (!note) return;
    const { id, left } = note;
    const own = left ? left.own : await takes.get(id);
    if (left?.own) void takes.put(id, left.own);
    const opens = (kept: Kept) =>
      reportingErrors(() => reopen(this.#room, kept, { updating: true }).then(() => true));

    const isOpen = own && (await opens(own));
    // A take that did not open keeps its record, and this tab starts another.
    if (left && (isOpen || !own)) this.#id = id;
    const isVisiting = left?.visit && !hasLink(location.hash) && (await opens(left.visit));
    if (isOpen || isVisiting) this.#room.playback.paused = left?.paused ?? true;
  }

  #watch(): void {
    const claim = (): void => write({ id: this.#id });
    claim();
    addEventListener('pageshow', claim);
    addEventListener('pagehide', () => this.#leave());
    document.addEventListener('visibilitychange', () => this.#store());
    onBackup(() => this.#store());
    this.#storeNowAndThen();
    void newestFirst().then((all) => all.slice(MOST_TAKES).forEach(([id]) => takes.remove(id)));
  }

  #storeNowAndThen(): void {
    this.#store();
    const wait = Math.max(SHORTEST_WAIT_MS, this.#room.playback.length * WAIT_MS_A_TICK);
    setTimeout(() => this.#storeNowAndThen(), wait);
  }

  #store(): void {
    const { own } = this.#room;
    if (!own || (this.#stored && isSame(own, this.#stored))) return;
    this.#stored = own;
    void takes.put(this.#id, keep(own));
  }

  #leave(): void {
    const { own, visit, situation, playback } = this.#room;
    const visited = visit && !playback.timeline.isBlank ? keep(situation) : null;
    write({ id: this.#id, left: { own: own && keep(own), visit: visited, paused: playback.paused } });
  }
}
