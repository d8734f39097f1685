import type { Character } from '../game/character';
import { NEUTRAL, type Input } from '../game/input';
import { longestTake } from '../game/limits';
import { bothPlayers, opponentOf, type Pair, type Player } from '../game/player';
import type { Dummy } from './dummy/dummy';
import { ordersFor, type Orders } from './dummy/orders';
import { reactAfresh, type Played } from './dummy/react';
import { IDLE_DUMMY, type DummySettings } from './dummy/settings';
import type { Splice } from './edits';
import { isAtRest, withRecording } from './extend';
import { playRecast, recastTrack } from './recast';
import { slotInputs, type Slot } from './slot';
import { BY_DUMMY, inputOf, type Track } from './take';
import type { Timeline } from './timeline';

/** Who moves the dummy's fighter: its settings, a second person, or the player, who is recording a slot. */
export type Rival = 'dummy' | 'person' | 'recording';

const LONGEST_PLAY_OUT_SECONDS = 5;

/** The fighter that is not the player's, and where its next input comes from. */
export class OtherSide {
  rival: Rival = 'dummy';
  dummy!: Dummy;
  /** What it is to repeat after a takeover, in place of the dummy. */
  kept: Track | null = null;

  #settings = IDLE_DUMMY;
  #slots: readonly Slot[] = [];
  #orders = new WeakMap<Character, Orders>();

  /** Each side's word for a tick that an edit adds and does not write. */
  get blanks(): Pair<number> {
    const isDummy = (player: Player): boolean => this.rival === 'dummy' && player === this.dummy.player;
    return bothPlayers((player) => (isDummy(player) ? BY_DUMMY : NEUTRAL));
  }

  program(settings: DummySettings, slots: readonly Slot[]): void {
    if (settings === this.#settings && slots === this.#slots) return;
    [this.#settings, this.#slots, this.#orders] = [settings, slots, new WeakMap()];
  }

  ordersFor(character: Character): Orders {
    const orders = this.#orders.get(character) ?? ordersFor(character, this.#settings, this.#slots);
    this.#orders.set(character, orders);
    return orders;
  }

  #ordersIn({ setup }: Timeline): Orders {
    return this.ordersFor(setup.characters[this.dummy.player]);
  }

  /** Adds a tick to the timeline, given what the player and a second person hold. */
  append(timeline: Timeline, mine: Input, second: Input): void {
    const player = opponentOf(this.dummy.player);
    const kept = this.kept?.[timeline.length];
    if (this.rival === 'recording') timeline.appendAs(player, NEUTRAL, mine);
    else if (this.rival === 'person') timeline.appendAs(player, mine, second);
    else if (kept !== undefined) timeline.appendAs(player, mine, inputOf(kept));
    else timeline.appendAs(player, mine, this.dummy.next(timeline, this.#ordersIn(timeline), mine));
  }

  play(timeline: Timeline, slot: Slot): void {
    const { buttons } = timeline.setup.characters[this.dummy.player];
    this.dummy.play(timeline, this.#ordersIn(timeline), slotInputs(slot, buttons));
  }

  /** Plays an edited take, reacting afresh. One that has grown is played on until the fighters rest. */
  react(tracks: Pair<Track>, before: Played, splice?: Splice): Timeline {
    const { setup, length } = before.timeline;
    const edited = { setup, tracks: withRecording(tracks, this.dummy.player, this.kept, length) };
    const { timeline, dummy } = reactAfresh(edited, before, this.#ordersIn(before.timeline), splice);
    this.dummy = dummy;
    if (timeline.length > length) this.#playOut(timeline);
    return timeline;
  }

  /** Plays the take again on new versions of its characters. */
  recast(timeline: Timeline, characters: Pair<Character>): Timeline {
    const [was, is] = [timeline.setup.characters, characters].map((cast) => cast[this.dummy.player]);
    const after = playRecast({ timeline, dummy: this.dummy }, characters, [
      this.ordersFor(was),
      this.ordersFor(is),
    ]);
    this.dummy = after.dummy;
    this.kept &&= recastTrack(this.kept, was, is);
    return after.timeline;
  }

  #playOut(timeline: Timeline): void {
    const { tickRate } = timeline.ruleset;
    const last = Math.min(timeline.length + LONGEST_PLAY_OUT_SECONDS * tickRate, longestTake(tickRate));
    while (timeline.length < last && !isAtRest(timeline)) this.append(timeline, NEUTRAL, NEUTRAL);
  }
}
