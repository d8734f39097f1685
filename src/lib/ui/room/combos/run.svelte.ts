import type { Character } from '$lib/game/character';
import type { Setup } from '$lib/game/setup';
import type { DummySettings } from '$lib/lab/dummy/settings';
import { emptyTake, type Take } from '$lib/lab/take';
import type { Timeline } from '$lib/lab/timeline';
import { dummyFor, preparing, type Drill } from '$lib/lab/trial/drill';
import { judging } from '$lib/lab/trial/judge';
import { isDecided, isSettled, progressOf, type Progress } from '$lib/lab/trial/progress';
import type { Verdict } from '$lib/lab/trial/record';
import type { Trial } from '$lib/lab/trial/trial';
import type { Room } from '../room.svelte';
import { logbook } from './logbook.svelte';
import { inSlices } from './slices';

/** The least and the most time between a verdict and the reset. In between, it waits for the fighters to recover. */
const SHORTEST_PAUSE_SECONDS = 0.5;
const LONGEST_PAUSE_SECONDS = 2;

/** A trial in the room: it watches each attempt, has it judged, and resets. */
export class TrialRun {
  readonly drill: Drill;
  dummy: DummySettings;
  /** On the last attempt. It stays up until the next is judged. */
  verdict = $state.raw<Verdict | null>(null);
  /** Whether that attempt was played straight through, and so went into the record. */
  wasCounted = $state(true);
  isDemonstrating = $state(false);

  readonly progress: Progress = $derived.by(() => {
    const { timeline, tick } = this.#room.playback;
    return progressOf(this.drill, timeline, tick);
  });

  readonly #room: Room;
  /** The take that was started last. Rewinding or editing makes another. */
  #started: Timeline | null = null;
  #decided: { timeline: Timeline; tick: number } | null = null;

  /** Throws `InputError` if the trial cannot be done from this setup. */
  static async prepare(room: Room, trial: Trial, setup: Setup): Promise<TrialRun> {
    return new TrialRun(room, (await inSlices(preparing(trial, setup)))!);
  }

  private constructor(room: Room, drill: Drill) {
    this.#room = room;
    this.drill = drill;
    this.dummy = $state.raw(dummyFor(drill, false));
  }

  get trial(): Trial {
    return this.drill.trial;
  }

  get setup(): Setup {
    return this.drill.setup;
  }

  get character(): Character {
    return this.setup.characters[0];
  }

  get verdicts(): Verdict[] {
    return logbook.verdicts(this.character, this.trial);
  }

  /** Starts an attempt. It leaves the room paused or playing, as it was. */
  retry(): void {
    const { playback } = this.#room;
    const { paused, toggled } = playback;
    this.dummy = dummyFor(this.drill, this.trial.confirm > 0 && Math.random() < 1 / 2);
    this.#play(emptyTake(this.setup));
    [playback.paused, playback.toggled] = [paused, toggled];
  }

  demonstrate(): void {
    this.#play(this.drill.demonstration);
    this.isDemonstrating = true;
  }

  stop(): void {
    this.#room.arrange(this.#room.setup);
  }

  /** To be called whenever the playhead has moved. */
  watch(): void {
    const { timeline, tick, length } = this.#room.playback;
    if (this.isDemonstrating) {
      // A key pressed during the demonstration cuts it short.
      const isOver = tick > this.drill.demonstration.tracks[0].length || timeline !== this.#started;
      if (isOver) this.retry();
    } else if (tick < length) return;
    else if (this.#decided?.timeline === timeline) this.#resetIfDue(timeline, tick - this.#decided.tick);
    else if (isDecided(this.drill, timeline, tick, this.progress)) void this.#judge(timeline, tick);
  }

  #play(take: Take): void {
    this.isDemonstrating = false;
    // However many attempts there are, undo goes back to the last one, and then to the take before the trial.
    const { timeline } = this.#room.playback;
    const series = { key: this, undoes: timeline.isBlank ? 'all' : 'last' } as const;
    this.#room.demonstrate(take, this.#started ? series : undefined);
    this.#room.rival.brief();
    this.#started = this.#room.playback.timeline;
  }

  async #judge(timeline: Timeline, tick: number): Promise<void> {
    const isFair = timeline === this.#started;
    this.#decided = { timeline, tick };
    const verdict = (await inSlices(judging(this.drill, timeline, tick)))!;
    [this.verdict, this.wasCounted] = [verdict, isFair];
    if (isFair) logbook.note(this.character, this.trial, verdict);
  }

  #resetIfDue(timeline: Timeline, waited: number): void {
    const seconds = waited / timeline.ruleset.tickRate;
    if (seconds >= (isSettled(timeline) ? SHORTEST_PAUSE_SECONDS : LONGEST_PAUSE_SECONDS)) this.retry();
  }
}
