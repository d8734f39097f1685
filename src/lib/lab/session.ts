import type { Character } from '../game/character';
import { NEUTRAL, type Input } from '../game/input';
import { LIMITS, longestTake } from '../game/limits';
import { bothPlayers, opponentOf, type Pair, type Player } from '../game/player';
import { InputError } from '../game/problem';
import type { Scene } from '../game/scene';
import type { Setup } from '../game/setup';
import { Dummy } from './dummy/dummy';
import { ordersFor, type Orders } from './dummy/orders';
import { reactAfresh } from './dummy/react';
import { IDLE_DUMMY, type DummySettings } from './dummy/settings';
import { isAtRest, withRecording } from './extend';
import { History } from './history';
import { playRecast, recastTrack } from './recast';
import { slotInputs, withoutIdleEnds, type Slot } from './slot';
import { runsPlayed } from './slot-take';
import { BY_DUMMY, emptyTake, inputOf, isPlayed, lengthOf, sharedTicks, takeUpTo } from './take';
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

/** All that it takes to come back to where a session is. */
export interface Situation<Markup> {
  take: Take;
  tick: number;
  player: Player;
  /** What the other side is to repeat, after a takeover. */
  kept: Track | null;
  markup: Markup;
}

type Bookmark<Markup> = Omit<Situation<Markup>, 'player'> & { dummy: Dummy };

const LONGEST_PLAY_OUT_SECONDS = 5;

/** The training room without its page: a take, a place in it, the dummy, and undo. */
export class Session<Markup = void> {
  /** What the page has pinned to the take, such as a range. It goes through undo and redo with it. */
  markup!: Markup;

  readonly #unmarked: Markup;
  /** The take that the edits of one drag all start from. */
  #unedited: { timeline: Timeline; dummy: Dummy } | null = null;
  #timeline!: Timeline;
  #tick = 0;
  #state: unknown;
  #rival: Rival = 'dummy';
  #kept: Track | null = null;
  #recordingSince = 0;
  #dummy!: Dummy;
  #program: { settings: DummySettings; slots: readonly Slot[] } = { settings: IDLE_DUMMY, slots: [] };
  #orders!: Orders;
  readonly #history = new History<Bookmark<Markup>>(({ take }) => 2 * take.tracks[0].buffer.byteLength);

  /** A new take has the markup `unmarked`. */
  constructor(setup: Setup, unmarked?: Markup) {
    this.#unmarked = unmarked as Markup;
    this.#begin({ take: emptyTake(setup), tick: 0, player: 0, kept: null, markup: this.#unmarked });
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

  get situation(): Situation<Markup> {
    const { take, tick, kept, markup } = this.#bookmark();
    return { take, tick, player: this.player, kept, markup };
  }

  /** Each side's word for a tick that an edit adds and does not write. */
  get blanks(): Pair<number> {
    const isDummy = (player: Player): boolean => this.#rival === 'dummy' && player === this.#dummy.player;
    return bothPlayers((player) => (isDummy(player) ? BY_DUMMY : NEUTRAL));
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
    const kept = (keepsRecording ?? isPlayed(track.subarray(this.#tick))) ? track : null;
    const take = takeUpTo(before.take, this.#tick);
    if (isSameSide) this.#show({ ...before, take, kept, dummy: this.#dummy.upTo(this.#tick) });
    else this.#begin({ ...before, take, kept, player });
    this.#recordingSince = Math.min(this.#recordingSince, this.#tick);
  }

  /**
   * Rewrites the take's inputs; the dummy reacts afresh from the first change. An edit that `continues` the last,
   * as the steps of one drag do, replaces it and is undone with it. One that makes the take longer is played on until
   * the fighters rest, so that its outcome shows. Returns whether there is anything to undo.
   */
  edit(tracks: Pair<Track>, { continues = false } = {}): boolean {
    const { setup, ruleset, length, take } = this.#timeline;
    const edited = { setup, tracks };
    if (lengthOf(edited) > longestTake(ruleset.tickRate)) {
      throw new InputError(`That would make the take longer than the limit of ${LIMITS.takeHours} hours.`);
    }
    if (!continues || !this.#unedited) {
      if (lengthOf(edited) === length && sharedTicks(take, edited) === length) return false;
      this.#history.keep(this.#bookmark());
      this.#unedited = { timeline: this.#timeline, dummy: this.#dummy };
    }
    const before = this.#unedited;
    const filled = withRecording(tracks, this.#dummy.player, this.#kept, before.timeline.length);
    const after = reactAfresh({ setup, tracks: filled }, before, this.#orders);
    [this.#timeline, this.#dummy] = [after.timeline, after.dummy];
    if (lengthOf(edited) > before.timeline.length) this.#playOut();
    this.seek(this.#tick);
    return true;
  }

  /** Plays the same inputs on new versions of the characters, at the same tick. It is no step to undo. */
  recast(characters: Pair<Character>): void {
    const [was, is] = [this.dummyCharacter, characters[this.#dummy.player]];
    const before = { timeline: this.#timeline, dummy: this.#dummy };
    const { timeline, dummy } = playRecast(before, characters, [this.#orders, this.#ordersFor(is)]);
    this.#timeline = timeline;
    this.#show({ ...this.#bookmark(), dummy, kept: this.#kept && recastTrack(this.#kept, was, is) });
  }

  /** Changes the markup as a step that can be undone. */
  annotate(markup: Markup): void {
    this.#history.keep(this.#bookmark());
    this.markup = markup;
  }

  /** Starts a new take. */
  reset(setup: Setup): void {
    this.open(emptyTake(setup), 0);
  }

  open(take: Take, tick: number, rest: Partial<Situation<Markup>> = {}): void {
    const { player = 0, kept = null, markup = this.#unmarked } = rest;
    this.#history.keep(this.#bookmark());
    this.#recordingSince = 0;
    this.#begin({ take, tick, player, kept, markup });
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
    const span = { from: Math.min(this.#recordingSince, this.#tick) + 1, to: this.#tick };
    return withoutIdleEnds(runsPlayed(this.#timeline, this.#dummy.player, span));
  }

  #playLive(mine: Input, second: Input): void {
    if (this.#tick >= longestTake(this.#timeline.ruleset.tickRate)) this.reset(this.#timeline.setup);
    this.#append(mine, second);
  }

  #append(mine: Input, second: Input): void {
    const { player, timeline } = this;
    const kept = this.#kept?.[timeline.length];
    if (this.#rival === 'recording') timeline.appendAs(player, NEUTRAL, mine);
    else if (this.#rival === 'person') timeline.appendAs(player, mine, second);
    else if (kept !== undefined) timeline.appendAs(player, mine, inputOf(kept));
    else timeline.appendAs(player, mine, this.#dummy.next(timeline, this.#orders, mine));
  }

  #playOut(): void {
    const timeline = this.#timeline;
    const { tickRate } = timeline.ruleset;
    const last = Math.min(timeline.length + LONGEST_PLAY_OUT_SECONDS * tickRate, longestTake(tickRate));
    while (timeline.length < last && !isAtRest(timeline)) this.#append(NEUTRAL, NEUTRAL);
  }

  #ordersFor(character: Character): Orders {
    return ordersFor(character, this.#program.settings, this.#program.slots);
  }

  #bookmark(): Bookmark<Markup> {
    const { markup } = this;
    return { take: this.#timeline.take, tick: this.#tick, dummy: this.#dummy, kept: this.#kept, markup };
  }

  #return(bookmark: Bookmark<Markup> | undefined): void {
    if (!bookmark) return;
    this.#recordingSince = bookmark.tick;
    this.#show(bookmark);
  }

  #begin({ player, ...rest }: Situation<Markup>): void {
    const { characters, seed } = rest.take.setup;
    const side = opponentOf(player);
    this.#show({ ...rest, dummy: Dummy.fresh(side, this.#ordersFor(characters[side]), seed) });
  }

  #show({ take, tick, dummy, kept, markup }: Bookmark<Markup>): void {
    this.markup = markup;
    this.#unedited = null;
    this.#timeline = new Timeline(take, this.#timeline);
    this.#dummy = dummy;
    this.#kept = kept;
    this.#orders = this.#ordersFor(this.dummyCharacter);
    this.seek(tick);
  }
}
