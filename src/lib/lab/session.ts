import { greatest } from 'd3-array';
import type { Character } from '../game/character';
import { NEUTRAL, type Input } from '../game/input';
import { LIMITS, longestTake } from '../game/limits';
import { opponentOf, type Pair, type Player } from '../game/player';
import { InputError } from '../game/problem';
import type { Scene } from '../game/scene';
import type { Setup } from '../game/setup';
import { Dummy } from './dummy/dummy';
import type { Played } from './dummy/react';
import type { DummySettings } from './dummy/settings';
import type { Splice } from './edits';
import { History, type Series, type Subject } from './history';
import { OtherSide, type Rival } from './other-side';
import { withoutIdleEnds, type Slot } from './slot';
import { runsPlayed } from './slot-take';
import { emptyTake, isPlayed, lengthOf, sharedTicks, takeUpTo } from './take';
import type { Run, Take, Track } from './take';
import { Timeline } from './timeline';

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

export interface Opening<Markup> extends Partial<Omit<Situation<Markup>, 'take' | 'tick'>> {
  series?: Series;
}

type Bookmark<Markup> = Omit<Situation<Markup>, 'player'> & { dummy: Dummy };

/** The training room without its page: a take, a place in it, the dummy, and undo. */
export class Session<Markup = void> {
  /** What the page has pinned to the take, such as a range. It goes through undo and redo with it. */
  markup!: Markup;
  /** Called when a take in which something was played has reached the limit, and a new one has begun. */
  onFull: (() => void) | undefined;
  readonly history = new History();

  readonly #unmarked: Markup;
  readonly #other = new OtherSide();
  /** The take that the edits of one drag all start from. */
  #unedited: Played | null = null;
  #timeline!: Timeline;
  /** The timeline before this one, so that undoing the last change does not play hours of it again. */
  #left: Timeline | undefined;
  #tick = 0;
  #state: unknown;
  #recordingSince = 0;

  readonly #wholeTake: Subject<Bookmark<Markup>> = {
    read: () => this.#bookmark(),
    write: (bookmark) => {
      this.#recordingSince = bookmark.tick;
      this.#show(bookmark);
    },
    bytesOf: ({ take, dummy }) => 2 * take.tracks[0].buffer.byteLength + dummy.bytes,
  };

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
    return opponentOf(this.#other.dummy.player);
  }

  get rival(): Rival {
    return this.#other.rival;
  }

  /** Whether the other side is repeating its recording, in place of the dummy. */
  get keepsRecording(): boolean {
    return this.#other.rival === 'dummy' && this.#tick < (this.#other.kept?.length ?? 0);
  }

  get situation(): Situation<Markup> {
    const { take, tick, kept, markup } = this.#bookmark();
    return { take, tick, player: this.player, kept, markup };
  }

  get blanks(): Pair<number> {
    return this.#other.blanks;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /**
   * Plays one tick with what the player and a second person hold. In the past it replays the take, unless
   * someone holds a key: that takes over from there.
   */
  step([mine, second]: Pair<Input>): void {
    const isTouched = mine !== NEUTRAL || (this.#other.rival === 'person' && second !== NEUTRAL);
    if (isTouched) this.takeOver();
    if (this.#tick >= longestTake(this.#timeline.ruleset.tickRate)) this.#startOver();
    if (this.isLive) this.#other.append(this.#timeline, mine, second);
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
    this.history.keep(this.#wholeTake);

    const track = (isSameSide && this.#other.kept) || before.take.tracks[opponentOf(player)];
    const kept = (keepsRecording ?? isPlayed(track.subarray(this.#tick))) ? track : null;
    const take = takeUpTo(before.take, this.#tick);
    if (isSameSide) this.#show({ ...before, take, kept, dummy: this.#other.dummy.upTo(this.#tick) });
    else this.#begin({ ...before, take, kept, player });
    this.#recordingSince = Math.min(this.#recordingSince, this.#tick);
  }

  /**
   * Rewrites the take's inputs; the dummy reacts afresh from the first change. An edit that `continues` the last,
   * as the steps of one drag do, replaces it and is undone with it. One that makes the take longer is played on until
   * the fighters rest, so that its outcome shows. A `splice` of the dummy's side moves the slots that it was told to
   * play. Returns whether there is anything to undo.
   */
  edit(
    tracks: Pair<Track>,
    { continues = false, splice }: { continues?: boolean; splice?: Splice } = {},
  ): boolean {
    const { setup, ruleset, length, take } = this.#timeline;
    const edited = { setup, tracks };
    if (lengthOf(edited) > longestTake(ruleset.tickRate)) {
      throw new InputError(`That would make the take longer than the limit of ${LIMITS.takeHours} hours.`);
    }
    if (!continues || !this.#unedited) {
      if (lengthOf(edited) === length && sharedTicks(take, edited) === length) return false;
      this.history.keep(this.#wholeTake);
      this.#left = this.#timeline;
      this.#unedited = { timeline: this.#timeline, dummy: this.#other.dummy };
    }
    this.#timeline = this.#other.react(tracks, this.#unedited, splice);
    this.seek(this.#tick);
    return true;
  }

  /** Plays the same inputs on new versions of the characters, at the same tick. It is no step to undo. */
  recast(characters: Pair<Character>): void {
    this.#timeline = this.#other.recast(this.#timeline, characters);
    this.#show(this.#bookmark());
  }

  /** Changes the markup as a step of its own: undoing it leaves what has been played since. */
  annotate(markup: Markup, series?: Series): void {
    this.history.keep({ read: () => this.markup, write: (was) => (this.markup = was) }, series);
    this.markup = markup;
  }

  /** Starts a new take. */
  reset(setup: Setup): void {
    this.open(emptyTake(setup), 0);
  }

  open(take: Take, tick: number, rest: Opening<Markup> = {}): void {
    const { player = 0, kept = null, markup = this.#unmarked, series } = rest;
    this.history.keep(this.#wholeTake, series);
    this.#recordingSince = 0;
    this.#begin({ take, tick, player, kept, markup });
  }

  undo(): void {
    this.history.undo();
  }

  redo(): void {
    this.history.redo();
  }

  /** Takes effect on the next live tick. What is already in the take stays as it was played. */
  setDummy(settings: DummySettings, slots: readonly Slot[]): void {
    this.#other.program(settings, slots);
  }

  /** Has the dummy learn some more of a take that it did not play, ahead of a takeover. Returns whether more is left. */
  prepare(ticks: number): boolean {
    return this.rival === 'dummy' && this.#other.dummy.catchUp(this.#timeline, ticks) > 0;
  }

  /** Has the dummy play a slot once, from the present tick. */
  playSlot(slot: Slot): void {
    this.takeOver();
    this.setRival('dummy');
    this.#other.play(this.#timeline, slot);
  }

  setRival(rival: Rival): void {
    if (rival === 'recording') {
      this.takeOver();
      this.#recordingSince = this.#tick;
    }
    this.#other.rival = rival;
    this.#other.kept = null;
  }

  /** What has been played since recording began, as a slot's runs; empty until something is held. */
  recorded(): Run[] {
    const span = { from: Math.min(this.#recordingSince, this.#tick) + 1, to: this.#tick };
    return withoutIdleEnds(runsPlayed(this.#timeline, this.#other.dummy.player, span));
  }

  /** Play goes on in a new take, as the same fighter. */
  #startOver(): void {
    const { setup, isBlank } = this.#timeline;
    this.open(emptyTake(setup), 0, { player: this.player });
    if (!isBlank) this.onFull?.();
  }

  #bookmark(): Bookmark<Markup> {
    const { markup } = this;
    return {
      take: this.#timeline.take,
      tick: this.#tick,
      dummy: this.#other.dummy,
      kept: this.#other.kept,
      markup,
    };
  }

  #begin({ player, ...rest }: Situation<Markup>): void {
    const { characters, seed } = rest.take.setup;
    const side = opponentOf(player);
    this.#show({ ...rest, dummy: Dummy.fresh(side, this.#other.ordersFor(characters[side]), seed) });
  }

  #show({ take, tick, dummy, kept, markup }: Bookmark<Markup>): void {
    this.markup = markup;
    this.#unedited = null;
    const known = [this.#timeline, this.#left].filter((each) => each !== undefined);
    const earlier = greatest(known, (each) => sharedTicks(each.take, take));
    [this.#left, this.#timeline] = [this.#timeline, new Timeline(take, earlier)];
    this.#other.dummy = dummy;
    this.#other.kept = kept;
    this.seek(tick);
  }
}
