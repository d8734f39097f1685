import { faced, keysOf, type Input } from '$lib/game/input';
import { opponentOf, PLAYERS, type Pair, type Player } from '$lib/game/player';
import * as edits from '$lib/lab/edits';
import type { Edit, Splice } from '$lib/lab/edits';
import type { Span } from '$lib/lab/meter';
import { slotInputs, type Slot } from '$lib/lab/slot';
import { isPlayed, toRuns, type Track } from '$lib/lab/take';
import type { Timeline } from '$lib/lab/timeline';
import { notify, reportingErrors } from '../../common/toasts.svelte';
import { spliced } from '../markup';
import type { Playback } from '../playback.svelte';
import type { Room } from '../room.svelte';
import { slotEditIn } from './slot-edit';

export type Tool = 'draw' | 'erase' | 'select';

/** The cursor is on `tick`. With an `anchor`, the ticks between the two are selected. */
interface Place {
  tick: number;
  anchor: number | null;
}

/** Directions are kept as in a slot, so a motion stays the same move when it is pasted on the other side. */
let clipboard = $state.raw<Pick<Slot, 'buttons' | 'runs'> | null>(null);

/** Edits that each replace the one before, and are undone as one. */
class Stroke {
  readonly #playback: Playback;
  readonly #players: readonly Player[];
  readonly #tracks: Pair<Track>;
  /** The playhead stays if it shows the outcome, and otherwise goes to the edit. */
  readonly #playhead: number;
  #timeline: Timeline;
  #isBegun = false;

  constructor(playback: Playback, players: readonly Player[]) {
    playback.paused = true;
    this.#playback = playback;
    this.#players = players;
    this.#timeline = playback.timeline;
    this.#tracks = playback.timeline.take.tracks;
    this.#playhead = playback.tick <= playback.window.to ? playback.tick : 0;
  }

  apply(edit: Edit, tick: number): void {
    const playback = this.#playback;
    // Something else, such as undo, has changed the take in mid-drag.
    if (playback.timeline !== this.#timeline || !playback.paused) return;
    const tracks = edits.edited(this.#tracks, this.#players, edit, playback.blanks);
    void reportingErrors(() => {
      const { splice } = edit;
      const ofDummy = this.#players.includes(opponentOf(playback.player)) ? splice : undefined;
      this.#isBegun = playback.edit(tracks, this.#isBegun, Math.max(tick, this.#playhead), ofDummy);
      if (this.#isBegun && splice && this.#movesMoments(splice)) {
        playback.change((session) => (session.markup = spliced(session.markup, splice)));
      }
      this.#timeline = playback.timeline;
    });
  }

  /** Splicing only the other side leaves what happens where it is, as long as the player has more to do. */
  #movesMoments({ at }: Splice): boolean {
    const { player } = this.#playback;
    if (this.#players.includes(player)) return true;
    const [own, other] = [player, opponentOf(player)].map((each) => this.#tracks[each].subarray(at - 1));
    return !isPlayed(own) && isPlayed(other);
  }
}

/** The piano roll without its picture: whose inputs it shows, the cursor, and the commands. */
export class RollEditor {
  tool = $state<Tool>('draw');
  /** Set, it holds until another take or a takeover. */
  player: Player;
  readonly keys: { name: string; bit: Input }[];

  readonly #room: Room;
  #lane = $state(0);
  /** Null in a take where the cursor has not been put anywhere; it is then on the playhead. */
  #place: Place | null;

  constructor(room: Room) {
    this.#room = room;
    const setup = $derived(room.playback.timeline.setup);
    this.player = $derived(slotEditIn(setup)?.player ?? room.playback.player);
    this.keys = $derived(keysOf(setup.characters[this.player].buttons));
    this.#place = $derived(setup && null);
  }

  get playback(): Playback {
    return this.#room.playback;
  }

  get track(): Track {
    // Play adds to a timeline without replacing it.
    void this.playback.length;
    return this.playback.timeline.take.tracks[this.player];
  }

  get lane(): number {
    return Math.min(this.#lane, this.keys.length - 1);
  }

  set lane(lane: number) {
    this.#lane = Math.min(Math.max(lane, 0), this.keys.length - 1);
  }

  get key(): Input {
    return this.keys[this.lane].bit;
  }

  get tick(): number {
    return this.isPlaced ? this.#place!.tick : Math.max(1, this.playback.tick);
  }

  /** A cursor that has been scrolled out of sight is forgotten. A selection is not. */
  get isPlaced(): boolean {
    const place = this.#place;
    return place !== null && (place.anchor !== null || edits.isWithin(this.playback.window, place.tick));
  }

  get selection(): Span | null {
    const place = this.#place;
    return place?.anchor ? edits.spanBetween(place.anchor, place.tick) : null;
  }

  /** What a command works on: the selection, or else the cursor's tick. */
  get span(): Span {
    return this.selection ?? { from: this.tick, to: this.tick };
  }

  get canPaste(): boolean {
    return clipboard !== null;
  }

  /** The cursor goes at most a meter's width past the end of the take. */
  goTo(tick: number, { selecting = false } = {}): void {
    const { length, window } = this.playback;
    const anchor = selecting ? (this.#place?.anchor ?? this.tick) : null;
    this.#place = { tick: Math.max(1, Math.min(tick, Math.max(length + window.width, window.to))), anchor };
    window.include(this.tick);
  }

  select({ from, to }: Span): void {
    this.#place = { tick: to, anchor: from };
  }

  selectAll(): void {
    this.select({ from: 1, to: Math.max(1, this.playback.length) });
  }

  stroke(): Stroke {
    return new Stroke(this.playback, [this.player]);
  }

  /** Presses the cursor's key, or releases it if it is down on every tick. */
  toggle(): void {
    const { key, span } = this;
    const isDown = edits.inputsIn(this.track, span).every((input) => input & key);
    this.#change(isDown ? edits.erase(key, span) : edits.paint(key, span));
  }

  /** Moves the selection, or else the press under the cursor. */
  nudge(ticks: number): void {
    const { key, selection, tick } = this;
    const span = selection ?? edits.pressAt(this.track, key, tick);
    if (!span) return;
    const to = edits.shifted(span, ticks);
    this.#change(selection ? edits.move(span, to.from) : edits.redraw(key, span, to));
    this.goTo(tick + to.from - span.from);
    if (selection) this.select(to);
  }

  /** Moves the end of the press under the cursor. */
  stretch(ticks: number): void {
    const press = edits.pressAt(this.track, this.key, this.tick);
    if (!press) return;
    const to = Math.max(press.from, press.to + ticks);
    this.#change(edits.redraw(this.key, press, { ...press, to }));
    this.goTo(to);
  }

  clear(): void {
    this.#change(edits.clear(this.span));
  }

  handBack(): void {
    this.#change(edits.handBack(this.span));
  }

  insertTicks({ forBoth = false } = {}): void {
    this.#change(edits.insertTicks(this.span), forBoth);
  }

  deleteTicks({ forBoth = false } = {}): void {
    const { span } = this;
    this.goTo(span.from);
    this.#change(edits.deleteTicks(span), forBoth);
  }

  copy(): void {
    clipboard = this.#clip();
  }

  cut(): void {
    this.copy();
    this.clear();
  }

  paste({ inserting = false } = {}): void {
    if (!clipboard) return notify('Nothing has been copied yet. Select some ticks in the roll first.');
    const { from } = this.span;
    const inputs = this.#turned(Uint16Array.from(slotInputs(clipboard, this.#buttons)));
    this.select({ from, to: from + inputs.length - 1 });
    this.#change((inserting ? edits.insertInputs : edits.overwrite)(from, inputs));
  }

  keepAsSlot(): void {
    const { saved, rival, playback } = this.#room;
    const name = saved.slots.freeName('Slot', rival.slots);
    saved.slots.add({ ...this.#clip(), name, ruleset: playback.timeline.ruleset.id, weight: 1 });
    notify(`Kept the selection as “${name}”.`);
  }

  get #buttons(): string[] {
    return [...this.playback.timeline.setup.characters[this.player].buttons];
  }

  #clip(): Pick<Slot, 'buttons' | 'runs'> {
    return { buttons: this.#buttons, runs: toRuns(this.#turned(edits.inputsIn(this.track, this.span))) };
  }

  /** Between facing right and the way that the fighter faces where the span begins. */
  #turned(inputs: Track): Track {
    const { timeline, length } = this.playback;
    const facing = timeline.match.forward(
      timeline.stateAt(Math.min(this.span.from - 1, length)),
      this.player,
    );
    return inputs.map((input) => faced(input, facing));
  }

  #change(edit: Edit, forBoth = false): void {
    const { tick } = this;
    new Stroke(this.playback, forBoth ? PLAYERS : [this.player]).apply(edit, tick);
    this.playback.window.include(tick);
  }
}
