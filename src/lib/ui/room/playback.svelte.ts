import { Sound } from '$lib/browser/audio';
import { Clock } from '$lib/browser/clock';
import { controls } from '$lib/browser/input';
import { DOWN, LEFT, NEUTRAL, RIGHT, UP, type Input } from '$lib/game/input';
import type { Player } from '$lib/game/player';
import type { Scene } from '$lib/game/scene';
import type { Setup } from '$lib/game/setup';
import { Session } from '$lib/lab/session';
import type { Timeline } from '$lib/lab/timeline';
import { MeterWindow } from './meter-window.svelte';

const AXES = [LEFT | RIGHT, UP | DOWN];

/** The directions that cannot be held along with those of `input`. */
const opposites = (input: Input): Input =>
  AXES.reduce((all, axis) => (input & axis ? all | (axis & ~input) : all), NEUTRAL);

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
  /** The on-screen toggles that are down, and while paused the keys that are. Resuming lets go of both. */
  toggled = $state(NEUTRAL);
  held = $state(NEUTRAL);

  readonly window = new MeterWindow();
  readonly sound = new Sound();

  #paused = $state(false);
  #speed = $state(1);
  readonly #session: Session;
  readonly #clock = new Clock({
    poll: () => controls.poll(),
    tick: () => this.#playTick(),
    draw: (ticks) => this.#draw(ticks),
  });

  constructor(setup: Setup) {
    this.#session = new Session(setup);
    this.timeline = $state.raw(this.#session.timeline);
    this.scene = $state.raw(this.#session.scene);
    this.#publish();
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    if (!paused) this.toggled = this.held = NEUTRAL;
    this.#paused = this.#clock.paused = controls.paused = paused;
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = this.#clock.speed = speed;
  }

  /** Starts the clock. Returns the way to stop. */
  run(): () => void {
    const stops = [this.#clock.start(), this.sound.attach()];
    return () => stops.forEach((stop) => stop());
  }

  /** Every change to the session goes through here, so that the page sees it. */
  change<T>(work: (session: Session) => T): T {
    const { timeline, tick } = this.#session;
    const result = work(this.#session);
    this.#publish();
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

  toggle(key: Input): void {
    this.toggled = (this.toggled ^ key) & ~opposites(key);
  }

  #playTick(): void {
    const session = this.#session;
    const [mine, second] = controls.sample();
    session.step([mine | (this.toggled & ~opposites(mine)), second]);
    if (!this.sound.muted) this.sound.playTick(session.timeline, session.tick, session.scene);
  }

  #draw(ticks: number): void {
    if (this.#paused) this.held = controls.sample()[0];
    if (ticks === 0) return;
    this.#publish();
    this.window.follow(this.timeline, this.tick);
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
    this.#clock.tickRate = session.timeline.ruleset.tickRate;
  }
}
