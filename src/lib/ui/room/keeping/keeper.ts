import { commit, hold, newRecordId, onBackup, onCleared, type Change } from '$lib/browser/storage';
import { fromRuns, lengthOf, toRuns } from '$lib/lab/take';
import { hasLink } from '$lib/replay/fragment';
import * as z from 'zod/mini';
import { reportingErrors } from '../../common/toasts.svelte';
import type { Room, RoomSituation } from '../room.svelte';
import type { Visit } from '../visit.svelte';
import { keep, keptSchema, reopen, type Kept } from './kept';
import { readTabNote, writeTabNote } from './tab';
import { listTakes, puttingTake, readTake, type StoredTake } from './takes';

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

/** Stores the room's take, so that it outlives a reload and the tab, for as long as the page lives. */
export class Keeper {
  readonly #room: Room;
  #id = newRecordId();
  /** Someone else's take gets a record of its own once the player has changed it. */
  readonly #visitIds = new WeakMap<Visit, string>();
  /** The tab's own take and the visit's, by id, as they were last stored. */
  #stored = new Map<string, RoomSituation>();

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
  async others(): Promise<StoredTake[]> {
    return (await listTakes()).filter(({ id }) => id !== this.#id && !this.#stored.has(id));
  }

  async #restore(): Promise<void> {
    const note = read();
    if (!note) return;
    const { id, left } = note;
    const own = left ? left.own : await reportingErrors(() => readTake(id));
    const opens = (kept: Kept) =>
      reportingErrors(() => reopen(this.#room, kept, { updating: true }).then(() => true));

    // Coming back to its room is no change to the one that other tabs have stored since.
    if (own && own.source === null) this.#room.saved.arrangements.assume(own.home.ruleset, own.home);
    const isOpen = own && (await opens(own));
    // A take that did not open keeps its record, and this tab starts another.
    if (left && isOpen) this.#id = id;
    else if (left?.own) void commit([puttingTake(id, left.own)]);
    const isVisiting = left?.visit && !hasLink(location.hash) && (await opens(left.visit));
    if (isOpen || isVisiting) this.#room.playback.paused = left?.paused ?? true;
  }

  #watch(): void {
    const claim = (): void => write({ id: this.#id });
    claim();
    addEventListener('pageshow', claim);
    addEventListener('pagehide', () => this.#leave());
    document.addEventListener('visibilitychange', () => this.#store({ inHaste: true }));
    onBackup(() => this.#store());
    onCleared(() => {
      this.#stored.clear();
      hold(this.#changes());
    });
    this.#storeNowAndThen();
  }

  #storeNowAndThen(): void {
    this.#store();
    const wait = Math.max(SHORTEST_WAIT_MS, this.#room.playback.length * WAIT_MS_A_TICK);
    setTimeout(() => this.#storeNowAndThen(), wait);
  }

  /** A tab that is closing has no time to read the record first, and no other tab writes it. */
  #store({ inHaste = false } = {}): void {
    const changes = this.#changes().map((change) => (inHaste ? { ...change, write: undefined } : change));
    if (changes.length > 0) void commit(changes);
  }

  /** What has changed since the last call. */
  #changes(): Change[] {
    const { own, visit, situation, playback } = this.#room;
    const current = new Map(own ? [[this.#id, own]] : []);
    if (visit && !playback.timeline.isBlank && visit.isChangedIn(situation.take, situation.markup.caption)) {
      if (!this.#visitIds.has(visit)) this.#visitIds.set(visit, newRecordId());
      current.set(this.#visitIds.get(visit)!, situation);
    }
    const before = this.#stored;
    this.#stored = current;
    return [...current]
      .filter(([id, now]) => !before.has(id) || !isSame(now, before.get(id)!))
      .map(([id, now]) => puttingTake(id, keep(now)));
  }

  #leave(): void {
    this.#store({ inHaste: true });
    const { own, visit, situation, playback } = this.#room;
    const visited = visit && !playback.timeline.isBlank ? keep(situation) : null;
    write({ id: this.#id, left: { own: own && keep(own), visit: visited, paused: playback.paused } });
  }
}
