import { Pacer } from './pacer';

/** What happens on each animation frame, in this order, so that a press is pictured by the frame that reads it. */
export interface FrameWork {
  /** Reads the devices that send no events. Runs while paused too. */
  poll(): void;
  tick(): void;
  /** Runs once, after however many ticks the frame had. */
  draw(ticks: number): void;
}

/** Plays ticks at a fixed rate, whatever the monitor's. */
export class Clock {
  tickRate = 60;
  speed = 1;
  paused = false;

  readonly #work: FrameWork;
  readonly #pacer = new Pacer();

  constructor(work: FrameWork) {
    this.#work = work;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const onFrame = (now: number): void => {
      request = requestAnimationFrame(onFrame);
      this.#frame(now);
    };
    let request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  }

  #frame(now: number): void {
    this.#work.poll();
    const due = this.#pacer.ticksAt(now, this.tickRate * this.speed);
    let played = 0;
    // A tick may pause the clock, as at the end of a replay.
    for (; played < due && !this.paused; played++) this.#work.tick();
    if (this.paused) this.#pacer.restart();
    this.#work.draw(played);
  }
}
