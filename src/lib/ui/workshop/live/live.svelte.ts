import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { attacksOf, moveData } from '$lib/analysis/frame-table';
import type { Draft } from '$lib/browser/drafts';
import type { Action } from '$lib/game/character';
import { hashOf } from '$lib/game/identity';
import { bothPlayers, PLAYERS } from '$lib/game/player';
import { setupOf } from '$lib/lab/places';
import { recastTake } from '$lib/lab/recast';
import { emptyTake } from '$lib/lab/take';
import { Timeline } from '$lib/lab/timeline';
import { currentRoom } from '../../room/open';
import type { Room } from '../../room/room.svelte';

/** Where the editor is, in the game's terms. */
export interface Cue {
  /** Whether the action plays what is open. */
  plays(action: Action): boolean;
  /** The tick of the move, or the number of the frame. */
  frame: number;
}

export type Subject = 'move' | 'room';

/** The game beside the editor, played afresh after each edit: the open move, or the room's take. */
export class Live {
  readonly draft: Draft;
  readonly #cue: () => Cue;
  #room = $state.raw<Room>();
  #wanted = $state<Subject>('room');
  #lastAction: Action | undefined;

  constructor(draft: Draft, cue: () => Cue) {
    this.draft = draft;
    this.#cue = cue;
    // Without a room there is still the move to show.
    currentRoom().then(
      ({ room }) => (this.#room = room),
      () => undefined,
    );
  }

  /** A clip or a projectile is no attack, so the last attack stays up while one is open. */
  readonly action = $derived.by(() => {
    const attacks = attacksOf(this.draft.character);
    const last = attacks.find(({ notation }) => notation === this.#lastAction?.notation);
    const { plays } = this.#cue();
    return (this.#lastAction = (last && plays(last) ? last : attacks.find(plays)) ?? last ?? attacks.at(0));
  });

  readonly figures = $derived.by(() => this.action && moveData(this.draft.character, this.action));

  /** Who in the room's take is this fighter: the draft itself, or else the one that it is a copy of. */
  readonly #players = $derived.by(() => {
    const timeline = this.#room?.playback.timeline;
    const hasAction = timeline?.moves.some((moves) => moves.length > 0);
    const cast = timeline && hasAction ? timeline.setup.characters : [];
    const own = PLAYERS.filter((player) => cast[player]?.data.id === this.draft.id);
    const source = cast.findIndex(({ data }) => hashOf(data) === hashOf(this.draft.original.data));
    return own.length > 0 ? own : PLAYERS.filter((player) => player === source);
  });

  readonly hasRoomTake = $derived(this.#players.length > 0);

  get subject(): Subject {
    return this.hasRoomTake ? this.#wanted : 'move';
  }

  set subject(subject: Subject) {
    this.#wanted = subject;
  }

  readonly moveTimeline = $derived.by(() => {
    const { character } = this.draft;
    const { hit, whiff } = this.figures?.takes ?? {};
    return new Timeline(hit ?? whiff ?? emptyTake(setupOf([character, character])));
  });

  readonly #roomTimeline = $derived.by(() => this.#replayed(this.draft.character));

  /** The room's take as the draft played it before any edit. */
  readonly originalTimeline = $derived.by(() => this.#replayed(this.draft.original));

  readonly timeline = $derived(this.subject === 'room' ? this.#roomTimeline : this.moveTimeline);

  /** The tick on which the action begins, after any jump or run that leads to it. */
  readonly moveStart = $derived(
    this.moveTimeline.moves[0].findLast(({ action }) => action === this.action)?.tick ?? 0,
  );

  readonly #cuedTick = $derived.by(() => {
    if (this.subject === 'room') return this.#room!.playback.tick;
    const { moveTimeline: timeline, moveStart, action } = this;
    const { plays, frame } = this.#cue();
    for (let tick = moveStart; action && plays(action) && tick <= timeline.length; tick++) {
      if (timeline.match.view(timeline.stateAt(tick)).fighters[0].frame === frame) return tick;
    }
    return timeline.hits[0]?.tick ?? moveStart;
  });

  /** It follows the editor, and can be moved from there. */
  #tick = $derived(this.#cuedTick);

  get tick(): number {
    return Math.min(this.#tick, this.timeline.length);
  }

  set tick(tick: number) {
    this.#tick = Math.max(0, tick);
  }

  /** The room keeps its take if the draft is in it already. */
  async playInRoom(): Promise<void> {
    const isIn = this.#room?.characters.some(({ data }) => data.id === this.draft.id);
    await goto(resolve(isIn ? '/' : `/?p1=${encodeURIComponent(this.draft.id)}`));
  }

  #replayed(character: Draft['character']): Timeline {
    const { setup, take } = this.#room!.playback.timeline;
    const cast = bothPlayers((player) =>
      this.#players.includes(player) ? character : setup.characters[player],
    );
    return new Timeline(recastTake(take, cast));
  }
}
