import { Sound } from '$lib/browser/audio';
import { Clock } from '$lib/browser/clock';
import { controls } from '$lib/browser/input';
import { NEUTRAL, opposites, type Input } from '$lib/game/input';
import type { Pair, Player } from '$lib/game/player';
import type { Scene } from '$lib/game/scene';
import type { Setup } from '$lib/game/setup';
import type { Splice } from '$lib/lab/edits';
import { countUpTo } from '$lib/lab/events';
import type { Span } from '$lib/lab/meter';
import { Session, type Situation, type Takeover } from '$lib/lab/session';
import type { Track } from '$lib/lab/take';
import type { Timeline } from '$lib/lab/timeline';
import type { Caption } from '$lib/replay/caption';
import { UNMARKED, type Markup } from './markup';
import { MeterWindow } from './meter-window.svelte';

const COUNT_IN_BEATS = 3;
const BEAT_SECONDS = 0.4;
const PREPARING_MS = 3;
const PREPARING_TICKS = 512;

/** A `Session` on a clock, as state that components can watch. It is published once a frame, not once a tick. */
export class Playback {
  timeline: Timeline;
  scene: Scene;
  tick = $state(0);
  length = $state(0);
  canUndo = $state(false);
  canRedo = $state(false);
  /** The fighter that the player moves. */
  player = $state<Player>(0);
  /** Whether the other side is repeating its recording, in place of the dummy. */
  keepsRecording = $state(false);
  /** The on-screen toggles that are down, and while paused the keys that are. Resuming lets go of both. */
  toggled = $state(NEUTRAL);
  held = $state(NEUTRAL);

  readonly window = new MeterWindow();
  readonly sound = new Sound();

  #paused = $state(false);
  #speed = $state(1);
  #markup = $state.raw(UNMARKED);
  #marking = {};
  /** In seconds. */
  #countIn = $state(0);
  readonly #session: Session<Markup>;
  readonly #clock = new Clock({
    poll: () => controls.poll(),
    tick: () => this.#onClock(),
    draw: (ticks) => this.#draw(ticks),
  });

  constructor(setup: Setup) {
    this.#session = new Session(setup, UNMARKED);
    this.timeline = $state.raw(this.#session.timeline);
    this.scene = $state.raw(this.#session.scene);
    this.#publish();
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    if (paused) this.#countIn = 0;
    else this.toggled = this.held = NEUTRAL;
    this.#paused = this.#clock.paused = controls.paused = paused;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = this.#clock.speed = speed;
  }

  /** The beats left before a takeover begins; 0 at any other time. */
  get countIn(): number {
    return Math.min(Math.ceil(this.#countIn / BEAT_SECONDS), COUNT_IN_BEATS);
  }

  /** A replay that reaches its end stops there, unless it `loops`. */
  get range(): Span | null {
    return this.#markup.range;
  }

  set range(range: Span | null) {
    // The steps of a drag, or a start and then an end, share an end. They are one step to undo.
    const ends = [this.range?.from, this.range?.to];
    if (!range || !(ends.includes(range.from) || ends.includes(range.to))) this.#marking = {};
    this.#mark({ range, loops: range !== null && this.loops });
  }

  get loops(): boolean {
    return this.#markup.loops;
  }

  set loops(loops: boolean) {
    this.#mark({ loops });
  }

  get caption(): Caption {
    return this.#markup.caption;
  }

  set caption(caption: Caption) {
    this.change((session) => session.annotate({ ...session.markup, caption }));
  }

  get situation(): Situation<Markup> {
    return this.#session.situation;
  }

  get blanks(): Pair<number> {
    return this.#session.blanks;
  }

  /** Starts the clock. Returns the way to stop. */
  run(): () => void {
    const stops = [this.#clock.start(), this.sound.attach()];
    return () => stops.forEach((stop) => stop());
  }

  /** Every change to the session goes through here, so that the page sees it. */
  change<T>(work: (session: Session<Markup>) => T): T {
    const { timeline, tick } = this.#session;
    const result = work(this.#session);
    this.#publish();
    if (this.timeline !== timeline) this.#countIn = 0;
    const hasMoved = this.timeline.setup !== timeline.setup || this.tick !== tick;
    if (hasMoved) this.window.follow(this.timeline, this.tick);
    return result;
  }

  seek(tick: number): void {
    this.paused = true;
    this.#session.seek(tick);
    this.#publish();
    this.window.reveal(this.timeline, this.tick);
  }

  stepForward(): void {
    this.paused = true;
    this.#playTick();
    this.#publish();
    if (this.tick === this.length) this.window.jump(this.timeline, this.tick);
    else this.window.reveal(this.timeline, this.tick);
  }

  /** Goes to the contact after the playhead, or the one before it. Returns whether there is one. */
  seekContact(way: 1 | -1): boolean {
    const { hits } = this.timeline;
    const hit = hits[way > 0 ? countUpTo(hits, this.tick) : countUpTo(hits, this.tick - 1) - 1];
    if (hit) this.seek(hit.tick);
    return hit !== undefined;
  }

  /** Plays on from the playhead, once the player has had time to get ready. */
  takeOver(takeover?: Takeover): void {
    this.change((session) => session.takeOver(takeover));
    this.paused = false;
    this.#countIn = COUNT_IN_BEATS * BEAT_SECONDS;
  }

  /** `Session.edit`, and then a look at a tick. The meter stays where it is, under the pointer. */
  edit(tracks: Pair<Track>, continues: boolean, tick: number, splice?: Splice): boolean {
    this.paused = true;
    const isChanged = this.#session.edit(tracks, { continues, splice });
    if (isChanged) this.#session.seek(tick);
    this.#publish();
    return isChanged;
  }

  toggle(key: Input): void {
    this.toggled = (this.toggled ^ key) & ~opposites(key);
  }

  #mark(changed: Partial<Markup>): void {
    const series = { key: this.#marking, undoes: 'all' } as const;
    this.change((session) => session.annotate({ ...session.markup, ...changed }, series));
  }

  #onClock(): void {
    const session = this.#session;
    if (this.#countIn > 0) {
      // Taps made too early are dropped, and the count takes as long in slow motion.
      controls.sample();
      this.#countIn = Math.max(0, this.#countIn - 1 / (this.#clock.tickRate * this.#speed));
      return;
    }
    const { range, loops } = session.markup;
    if (range && loops && session.tick >= range.to) session.seek(range.from - 1);
    const { length } = session.timeline;
    this.#playTick();
    const isReplay = session.timeline.length === length;
    if (!loops && isReplay && session.tick === range?.to) this.paused = true;
  }

  #playTick(): void {
    const session = this.#session;
    const [mine, second] = controls.sample();
    session.step([mine | (this.toggled & ~opposites(mine)), second]);
    if (!this.sound.muted) this.sound.playTick(session.timeline, session.tick, session.scene);
  }

  /** Hours of a take are too much for the dummy to learn on the tick of a takeover, so it does a little each frame. */
  #prepare(): void {
    const deadline = performance.now() + PREPARING_MS;
    while (this.#session.prepare(PREPARING_TICKS) && performance.now() < deadline);
  }

  #draw(ticks: number): void {
    this.#prepare();
    if (this.#paused) this.held = controls.sample()[0];
    if (ticks === 0) return;
    this.#publish();
    const { range, loops } = this.#markup;
    if (range && loops) this.window.hold(range, this.timeline, this.tick);
    else this.window.follow(this.timeline, this.tick);
  }

  #publish(): void {
    const session = this.#session;
    this.timeline = session.timeline;
    this.scene = session.scene;
    this.tick = session.tick;
    this.length = session.timeline.length;
    this.canUndo = session.canUndo;
    this.canRedo = session.canRedo;
    this.player = session.player;
    this.keepsRecording = session.keepsRecording;
    this.#markup = session.markup;
    this.#clock.tickRate = session.timeline.ruleset.tickRate;
  }
}
