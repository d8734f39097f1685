import type { Character } from '../game/character';
import { faced, NEUTRAL, type Input } from '../game/input';
import { longestTake } from '../game/limits';
import { opponentOf, type Pair, type Player } from '../game/player';
import type { Scene } from '../game/scene';
import type { Setup } from '../game/setup';
import { decide } from './dummy/decide';
import { DummyMemory } from './dummy/memory';
import { freshMind, type Mind } from './dummy/mind';
import { ordersFor, type Orders } from './dummy/orders';
import { IDLE_DUMMY, type DummySettings } from './dummy/settings';
import { playbackTask } from './dummy/tasks';
import { History } from './history';
import { slotInputs, withoutIdleEnds, type Slot } from './slot';
import { BY_DUMMY, emptyTake, inputOf, lengthOf, takeUpTo, toRuns, type Run, type Take } from './take';
import { SNAPSHOT_TICKS, Timeline } from './timeline';

/** Who moves the dummy's fighter: its settings, a second person, or the player, who is recording a slot. */
export type Rival = 'dummy' | 'person' | 'recording';

interface Bookmark {
  take: Take;
  tick: number;
  memory: DummyMemory;
}

/** The training room without its page: a take, a place in it, the dummy, and undo. */
export class Session {
  /** The fighter that the player moves. */
  readonly player: Player = 0;

  #timeline!: Timeline;
  #tick = 0;
  #state: unknown;
  #rival: Rival = 'dummy';
  #recordingSince = 0;
  #dummy: { settings: DummySettings; slots: readonly Slot[] } = { settings: IDLE_DUMMY, slots: [] };
  #orders!: Orders;
  #memory!: DummyMemory;
  /** The dummy's mind at the end of the take; null until live play needs it. */
  #mind: Mind | null = null;
  readonly #history = new History<Bookmark>(({ take }) => 2 * take.tracks[0].buffer.byteLength);

  constructor(setup: Setup) {
    this.#show(emptyTake(setup), 0);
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

  get rival(): Rival {
    return this.#rival;
  }

  get dummyCharacter(): Character {
    return this.#timeline.setup.characters[opponentOf(this.player)];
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
  takeOver(): void {
    if (this.isLive) return;
    this.#history.keep(this.#bookmark());
    this.#recordingSince = Math.min(this.#recordingSince, this.#tick);
    this.#show(takeUpTo(this.#timeline.take, this.#tick), this.#tick, this.#memory.upTo(this.#tick));
  }

  /** Starts a new take. */
  reset(setup: Setup): void {
    this.open(emptyTake(setup), 0);
  }

  open(take: Take, tick: number): void {
    this.#history.keep(this.#bookmark());
    this.#recordingSince = 0;
    this.#show(take, Math.min(tick, lengthOf(take)));
  }

  undo(): void {
    this.#return(this.#history.undo(this.#bookmark()));
  }

  redo(): void {
    this.#return(this.#history.redo(this.#bookmark()));
  }

  /** Takes effect on the next live tick. What is already in the take stays as it was played. */
  setDummy(settings: DummySettings, slots: readonly Slot[]): void {
    this.#dummy = { settings, slots };
    this.#orders = ordersFor(this.dummyCharacter, settings, slots);
  }

  /** Has the dummy play a slot once, from the present tick. */
  playSlot(slot: Slot): void {
    this.takeOver();
    this.#rival = 'dummy';
    const mind = this.#liveMind();
    mind.task = playbackTask(slotInputs(slot, this.dummyCharacter.buttons), this.#tick + 1);
    this.#memory.save(this.#tick, mind);
  }

  setRival(rival: Rival): void {
    if (rival === 'recording') {
      this.takeOver();
      this.#recordingSince = this.#tick;
    }
    this.#rival = rival;
    this.#mind = null;
  }

  /** What has been played since recording began, as a slot's runs; empty until something is held. */
  recorded(): Run[] {
    const timeline = this.#timeline;
    const dummy = opponentOf(this.player);
    const since = Math.min(this.#recordingSince, this.#tick);
    const state = timeline.stateAt(since);
    const inputs: Input[] = [];
    for (let tick = since + 1; tick <= this.#tick; tick++) {
      inputs.push(faced(inputOf(timeline.wordAt(dummy, tick)), timeline.match.forward(state, dummy)));
      timeline.replay(state, tick);
    }
    return withoutIdleEnds(toRuns(inputs));
  }

  #playLive(mine: Input, second: Input): void {
    if (this.#tick === longestTake(this.#timeline.ruleset.tickRate)) this.reset(this.#timeline.setup);
    const tick = this.#tick + 1;
    const append = (player: number, rival: number): void =>
      this.player === 0 ? this.#timeline.append(player, rival) : this.#timeline.append(rival, player);

    if (this.#rival === 'recording') append(NEUTRAL, mine);
    else if (this.#rival === 'person') append(mine, second);
    else {
      const mind = this.#liveMind();
      append(mine, decide(mind, this.#timeline.match, this.#timeline.end, tick, mine) | BY_DUMMY);
      if (tick % SNAPSHOT_TICKS === 0) this.#memory.save(tick, mind);
    }
  }

  #liveMind(): Mind {
    const mind = (this.#mind ??= this.#memory.mindAt(this.#timeline, this.#tick));
    if (mind.orders !== this.#orders) {
      // Ending a loop stops the slot that it was playing.
      if (mind.orders.loop.length > 0 && this.#orders.loop.length === 0) mind.task = null;
      mind.orders = this.#orders;
      this.#memory.save(this.#tick, mind);
    }
    return mind;
  }

  #bookmark(): Bookmark {
    return { take: this.#timeline.take, tick: this.#tick, memory: this.#memory };
  }

  #return(bookmark: Bookmark | undefined): void {
    if (!bookmark) return;
    this.#recordingSince = bookmark.tick;
    this.#show(bookmark.take, bookmark.tick, bookmark.memory);
  }

  #show(take: Take, tick: number, memory?: DummyMemory): void {
    this.#timeline = new Timeline(take, this.#timeline);
    this.seek(tick);
    this.setDummy(this.#dummy.settings, this.#dummy.slots);
    this.#memory =
      memory ?? DummyMemory.from(freshMind(opponentOf(this.player), this.#orders, take.setup.seed));
    this.#mind = null;
  }
}
