import type { Character } from '../game/character';
import { faced, NEUTRAL, type Input } from '../game/input';
import { longestTake } from '../game/limits';
import { opponentOf, type Pair, type Player } from '../game/player';
import type { Scene } from '../game/scene';
import type { Setup } from '../game/setup';
import { Dummy } from './dummy/dummy';
import { ordersFor, type Orders } from './dummy/orders';
import { reactAfresh } from './dummy/react';
import { IDLE_DUMMY, type DummySettings } from './dummy/settings';
import { History } from './history';
import { slotInputs, withoutIdleEnds, type Slot } from './slot';
import { BY_DUMMY, emptyTake, inputOf, lengthOf, takeUpTo, toRuns } from './take';
import type { Run, Take, Track } from './take';
import { Timeline } from './timeline';

/** Who moves the dummy's fighter: its settings, a second person, or the player, who is recording a slot. */
export type Rival = 'dummy' | 'person' | 'recording';

export interface Takeover {
  /** Whom to play from here on. */
  player?: Player;
  /** Whether the other side goes on as recorded, until that runs out. By default it does unless the dummy played it. */
  keepsRecording?: boolean;
}

interface Bookmark {
  take: Take;
  tick: number;
  dummy: Dummy;
  /** What the other side is to repeat, after a takeover. */
  kept: Track | null;
}

/** The training room without its page: a take, a place in it, the dummy, and undo. */
export class Session {
  #timeline!: Timeline;
  #tick = 0;
  #state: unknown;
  #rival: Rival = 'dummy';
  #kept: Track | null = null;
  #recordingSince = 0;
  #dummy!: Dummy;
  #program: { settings: DummySettings; slots: readonly Slot[] } = { settings: IDLE_DUMMY, slots: [] };
  #orders!: Orders;
  readonly #history = new History<Bookmark>(({ take }) => 2 * take.tracks[0].buffer.byteLength);

  constructor(setup: Setup) {
    this.#begin(emptyTake(setup), 0, 0);
  }

  /** A new object whenever the past changes; the same one while play only adds to it. */
  get timeline(): Timeline {
    return this.#timeline;
  }

  get tick(): number {
    return this.#tick;
  }

  /** Whether the next tick is new, and not a replay. */
  get isLive(): boolean {
    return this.#tick === this.#timeline.length;
  }

  get scene(): Scene {
    return this.#timeline.match.view(this.#state);
  }

  /** The fighter that the player moves. */
  get player(): Player {
    return opponentOf(this.#dummy.player);
  }

  get rival(): Rival {
    return this.#rival;
  }

  /** Whether the other side is repeating its recording, in place of the dummy. */
  get keepsRecording(): boolean {
    return this.#rival === 'dummy' && this.#tick < (this.#kept?.length ?? 0);
  }

  get dummyCharacter(): Character {
    return this.#timeline.setup.characters[this.#dummy.player];
  }

  get dummyProblems(): Orders['problems'] {
    return this.#orders.problems;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /**
   * Plays one tick with what the player and a second person hold. In the past it replays the take, unless
   * someone holds a key: that takes over from there.
   */
  step([mine, second]: Pair<Input>): void {
    const isTouched = mine !== NEUTRAL || (this.#rival === 'person' && second !== NEUTRAL);
    if (isTouched) this.takeOver();
    if (this.isLive) this.#playLive(mine, second);
    this.#timeline.replay(this.#state, ++this.#tick);
  }

  seek(tick: number): void {
    this.#tick = Math.min(Math.max(tick, 0), this.#timeline.length);
    this.#state = this.#timeline.stateAt(this.#tick);
  }

  /** Drops what follows the present tick, to play on from here. */
  takeOver({ player = this.player, keepsRecording }: Takeover = {}): void {
    const isSameSide = player === this.player;
    if (this.isLive && isSameSide && keepsRecording === undefined) return;
    const before = this.#bookmark();
    this.#history.keep(before);

    const track = (isSameSide && this.#kept) || before.take.tracks[opponentOf(player)];
    const isPlayed = (word: number): boolean => word !== NEUTRAL && !(word & BY_DUMMY);
    const kept = (keepsRecording ?? track.subarray(this.#tick).some(isPlayed)) ? track : null;
    const take = takeUpTo(before.take, this.#tick);
    if (isSameSide) this.#show({ take, tick: this.#tick, dummy: this.#dummy.upTo(this.#tick), kept });
    else this.#begin(take, this.#tick, player, kept);
    this.#recordingSince = Math.min(this.#recordingSince, this.#tick);
  }

  /**
   * Rewrites the take's inputs; the dummy reacts afresh from the first change. An edit that `continues` the last,
   * as the steps of one drag do, is undone with it.
   */
  edit(tracks: Pair<Track>, { continues = false } = {}): void {
    if (!continues) this.#history.keep(this.#bookmark());
    const before = { timeline: this.#timeline, dummy: this.#dummy };
    const after = reactAfresh({ setup: this.#timeline.setup, tracks }, before, this.#orders);
    [this.#timeline, this.#dummy, this.#kept] = [after.timeline, after.dummy, null];
    this.seek(this.#tick);
  }

  /** Starts a new take. */
  reset(setup: Setup): void {
    this.open(emptyTake(setup), 0);
  }

  open(take: Take, tick: number, player: Player = 0): void {
    this.#history.keep(this.#bookmark());
    this.#recordingSince = 0;
    this.#begin(take, Math.min(tick, lengthOf(take)), player);
  }

  undo(): void {
    this.#return(this.#history.undo(this.#bookmark()));
  }

  redo(): void {
    this.#return(this.#history.redo(this.#bookmark()));
  }

  /** Takes effect on the next live tick. What is already in the take stays as it was played. */
  setDummy(settings: DummySettings, slots: readonly Slot[]): void {
    this.#program = { settings, slots };
    this.#orders = this.#ordersFor(this.dummyCharacter);
  }

  /** Has the dummy play a slot once, from the present tick. */
  playSlot(slot: Slot): void {
    this.takeOver();
    this.setRival('dummy');
    this.#dummy.play(this.#timeline, this.#orders, slotInputs(slot, this.dummyCharacter.buttons));
  }

  setRival(rival: Rival): void {
    if (rival === 'recording') {
      this.takeOver();
      this.#recordingSince = this.#tick;
    }
    this.#rival = rival;
    this.#kept = null;
  }

  /** What has been played since recording began, as a slot's runs; empty until something is held. */
  recorded(): Run[] {
    const timeline = this.#timeline;
    const { player } = this.#dummy;
    const since = Math.min(this.#recordingSince, this.#tick);
    const state = timeline.stateAt(since);
    const inputs: Input[] = [];
    for (let tick = since + 1; tick <= this.#tick; tick++) {
      inputs.push(faced(inputOf(timeline.wordAt(player, tick)), timeline.match.forward(state, player)));
      timeline.replay(state, tick);
    }
    return withoutIdleEnds(toRuns(inputs));
  }

  #playLive(mine: Input, second: Input): void {
    if (this.#tick >= longestTake(this.#timeline.ruleset.tickRate)) this.reset(this.#timeline.setup);
    const { player, timeline } = this;
    if (this.#rival === 'recording') timeline.appendAs(player, NEUTRAL, mine);
    else if (this.#rival === 'person') timeline.appendAs(player, mine, second);
    else if (this.keepsRecording) timeline.appendAs(player, mine, inputOf(this.#kept![this.#tick]));
    else timeline.appendAs(player, mine, this.#dummy.next(timeline, this.#orders, mine));
  }

  #ordersFor(character: Character): Orders {
    return ordersFor(character, this.#program.settings, this.#program.slots);
  }

  #bookmark(): Bookmark {
    return { take: this.#timeline.take, tick: this.#tick, dummy: this.#dummy, kept: this.#kept };
  }

  #return(bookmark: Bookmark | undefined): void {
    if (!bookmark) return;
    this.#recordingSince = bookmark.tick;
    this.#show(bookmark);
  }

  #begin(take: Take, tick: number, player: Player, kept: Track | null = null): void {
    const { characters, seed } = take.setup;
    const side = opponentOf(player);
    this.#show({ take, tick, dummy: Dummy.fresh(side, this.#ordersFor(characters[side]), seed), kept });
  }

  #show({ take, tick, dummy, kept }: Bookmark): void {
    this.#timeline = new Timeline(take, this.#timeline);
    this.#dummy = dummy;
    this.#kept = kept;
    this.#orders = this.#ordersFor(this.dummyCharacter);
    this.seek(tick);
  }
}
