import { Clock, faster, slower } from '$lib/browser/clock';
import { Pacer } from '$lib/browser/clock/pacer';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';

const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** The ticks of each frame after the first, with frame times as `report` gives them. */
function play(hertz, seconds, ticksPerSecond, report = (time) => time) {
  const pacer = new Pacer();
  const frames = Array.from(
    { length: Math.round(hertz * seconds) + 1 },
    (_, frame) => (frame * 1000) / hertz,
  );
  return frames.map((time) => pacer.ticksAt(report(time), ticksPerSecond)).slice(1);
}

describe('pacing', () => {
  it.each([30, 59.94, 60, 75, 120, 144, 165, 240, 360])('keeps the tick rate on a %d Hz monitor', (hertz) => {
    for (const rate of [60, 30, 15, 6]) {
      expect(Math.abs(sum(play(hertz, 10, rate, Math.round)) - 10 * rate)).toBeLessThanOrEqual(1);
    }
  });

  it('keeps it for any monitor and any clock offset', () => {
    const monitor = fc.integer({ min: 24, max: 500 });
    fc.assert(
      fc.property(monitor, fc.double({ min: 0, max: 1e7, noNaN: true }), (hertz, offset) => {
        const ticks = sum(play(hertz, 10, 60, (time) => Math.floor(time + offset)));
        expect(Math.abs(ticks - 600)).toBeLessThanOrEqual(1);
      }),
    );
  });

  it('plays one tick on every 60 Hz frame, though frame times are rounded', () => {
    expect(new Set(play(60, 600, 60, (time) => Math.floor(time + 0.4)))).toEqual(new Set([1]));
  });

  it('makes up a 59.94 Hz monitor’s shortfall one tick at a time, without stutter', () => {
    const counts = play(59.94, 100, 60, Math.round);
    expect(counts).not.toContain(0);
    expect(counts.filter((count) => count > 1).length).toBeLessThanOrEqual(7);
  });

  it('plays a 30 Hz game on exactly every other 60 Hz frame', () => {
    expect(play(60, 60, 30, Math.round).join('')).toMatch(/^((01)+|(10)+)$/);
  });

  it('makes up a dropped frame, but not a hidden tab', () => {
    const pacer = new Pacer();
    expect([0, 16.7, 66.7, 60_000, 60_016.7].map((time) => pacer.ticksAt(time, 60))).toEqual([1, 1, 3, 1, 1]);
  });

  it('steps through the speeds and stops at their ends', () => {
    expect([slower(0.5), faster(0.25), slower(0.1), faster(1)]).toEqual([0.25, 0.5, 0.1, 1]);
  });
});

describe('the clock', () => {
  afterEach(() => vi.unstubAllGlobals());

  function startClock(onTick = () => {}) {
    let waiting;
    vi.stubGlobal('requestAnimationFrame', (callback) => (waiting = callback));
    const log: string[] = [];
    const clock = new Clock({
      poll: () => log.push('poll'),
      tick: () => (log.push('tick'), onTick()),
      draw: (ticks) => log.push(`draw ${ticks}`),
    });
    clock.start();
    return { clock, frame: (time) => (waiting(time), log.splice(0).join(', ')) };
  }

  it('reads the devices, ticks and draws once within a frame', () => {
    const { frame } = startClock();
    expect(frame(0)).toBe('poll, tick, draw 1');
    expect(frame(33.3)).toBe('poll, tick, tick, draw 2');
  });

  it('owes nothing for a pause, and answers at once after it, even in slow motion', () => {
    const { clock, frame } = startClock();
    clock.paused = true;
    expect(frame(0)).toBe('poll, draw 0');
    Object.assign(clock, { paused: false, speed: 0.1 });
    expect(frame(16.7)).toBe('poll, tick, draw 1');
    expect(frame(33.3)).toBe('poll, draw 0');
  });

  it('stops on the tick that pauses it', () => {
    let ticks = 0;
    const { clock, frame } = startClock(() => void (clock.paused = ++ticks === 2));
    frame(0);
    expect(frame(100)).toBe('poll, tick, draw 1');
  });
});
