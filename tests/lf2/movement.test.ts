import { describe, expect, it } from 'vitest';
import { arena, AWAY, BODY, doing, runs, striking } from './arena';

const alone = (side = {}) => arena(side, AWAY);

function steps(a, ticks, input = '') {
  let x = a.p1.x;
  return a.watch(ticks, () => -x + (x = a.p1.x), input);
}

const running = () => alone().press('right', '', 'right');

describe('walking and running', () => {
  it('slides to a stop after a walk', () => {
    const a = alone();
    expect([...steps(a, 2, 'right'), ...steps(a, 4)]).toEqual([4, 4, 3, 2, 1, 0]);
  });

  it('cycles the walk at the frame rate', () => {
    const a = alone();
    const frames = runs(a.watch(20, () => a.p1.frame.number, 'right'));
    expect(frames.slice(1, 7)).toEqual([6, 7, 8, 7, 6, 5].map((frame) => [frame, 3]));
  });

  it('is slower across when it also moves in depth', () => {
    const { p1 } = alone().press('left up');
    expect(p1).toMatchObject({ x: 500 - 4 / 1.4, z: 148, facing: -1 });
  });

  it('stands still with opposite directions held', () => {
    expect(alone().play(3, 'left right up down').p1).toMatchObject({ x: 500, z: 150 });
  });

  it('runs on a second tap within 9 ticks, and not 10', () => {
    const after = (gap) =>
      alone()
        .press('right')
        .play(gap - 1)
        .press('right').p1.frame.state;
    expect([after(9), after(10)]).toEqual([2, 1]);
  });

  it('does not run when a turn or a button comes between the taps', () => {
    expect(alone().press('right', 'left', 'right').p1.frame.state).toBe(1);
    expect(alone({ frames: { 210: null } }).press('right', 'J', 'right').p1.frame.state).toBe(1);
  });

  it('takes the first tap during a move', () => {
    expect(alone(doing('', 1)).press('right', '', 'right').p1.frame.state).toBe(2);
  });

  it('runs with no key held, and skids to a stop on back', () => {
    const a = running();
    expect(steps(a, 3)).toEqual([8, 8, 8]);
    expect([...steps(a, 1, 'left'), ...steps(a, 8)]).toEqual([8, 7, 6, 5, 4, 3, 2, 1, 0]);
  });

  it('stays on the stage', () => {
    expect(alone({ x: 5, z: 3 }).play(10, 'left up').p1).toMatchObject({ x: 0, z: 0 });
  });
});

describe('jumping and dashing', () => {
  it('jumps 86 px high, with 20 ticks in the air', () => {
    const a = alone().press('J');
    const path = a.watch(26, () => [a.p1.frame.number, a.p1.y]);
    expect(runs(path.map(([frame]) => frame))).toEqual([
      [211, 2],
      [212, 21],
      [215, 2],
      [0, 1],
    ]);
    expect(Math.trunc(Math.min(...path.map(([, y]) => y)))).toBe(-86);
  });

  it('pays friction on the take-off tick, and cannot be steered', () => {
    const a = alone().press('J', '', '', 'right');
    expect(steps(a, 3, 'left')).toEqual([8, 7, 7]);
    expect(a.p1.facing).toBe(-1);
  });

  it('dashes 15 then 14 a tick, and lands on the 14th', () => {
    const a = running();
    expect([...steps(a, 1, 'J'), ...steps(a, 2)]).toEqual([15, 14, 14]);
    expect(3 + a.until(() => a.p1.frame.number === 219)).toBe(14);
  });

  it('shows the turned dash, from which there is no attack', () => {
    expect(running().press('J', 'left A').p1.frame.number).toBe(214);
  });

  it('dashes or rolls out of a landing', () => {
    const landed = () => alone({ settings: { frame: 215 } });
    expect(landed().press('left J').p1).toMatchObject({ frame: { number: 214 }, x: 485 });
    expect(landed().press('J').p1.frame.number).toBe(215);
    expect(landed().press('D').p1.frame.number).toBe(102);
  });

  it('breaks ties: standing D, then J, then A; running J, then D, then A', () => {
    const frames = (start) => ['J A', 'D J', 'D A'].map((input) => start().press(input).p1.frame.number);
    expect(frames(alone)).toEqual([210, 110, 110]);
    expect(frames(running)).toEqual([213, 213, 102]);
  });

  it('recovers in the air from frame 182', () => {
    const a = arena(striking('dvx: 10 fall: 70'));
    a.until(() => a.p2.frame.number === 182);
    a.play(1, '', 'J');
    expect(a.p2).toMatchObject({ frame: { number: 100 }, vx: 5, vy: -2 + 1.7 });
    a.until(() => a.p2.y === 0);
    expect(a.p2.frame.number).toBe(215);
  });

  it('lands in frame 94 from state 100', () => {
    const a = alone(
      doing('dvy: -5', 0, {
        frames: { 300: 'wait: 0 next: 301 state: 3 dvy: -5', 301: 'state: 100 wait: 99' },
      }),
    );
    a.until(() => a.p1.y === 0);
    expect(a.p1.frame.number).toBe(94);
  });
});

describe('velocity tags', () => {
  it('treats dvx as a least speed and adds dvy', () => {
    const a = alone(doing('dvx: -5 dvy: -3', 9)).play(2);
    expect(a.p1.x).toBe(490);
    expect(a.p1.y).toBeCloseTo(-3 + (-3 + 1.7 - 3));
  });

  it('sets a speed in world directions above 500', () => {
    expect(alone(doing('dvx: 553 dvy: 548 dvz: 551', 9, { facing: -1 })).play(3).p1).toMatchObject({
      x: 509,
      y: -6,
      z: 153,
    });
  });

  it('needs up or down for dvz, and the fresher key wins', () => {
    const moved = (...inputs) => alone(doing('dvz: 1', 9)).press(...inputs).p1.z - 150;
    expect([moved(''), moved('up'), moved('up down'), moved('down', 'up down')]).toEqual([0, -1, 1, 0]);
  });

  it.each([19, 301])('steers state %i in depth', (state) => {
    expect(
      alone(doing(`state: ${state}`, 9, { frames: { 300: `state: ${state} wait: 9` } })).press('down').p1.z,
    ).toBe(151.3);
  });
});

describe('next', () => {
  const from = (text) => alone(doing('', 0, { frames: { 300: `state: 3 ${text} ${BODY}` } }));

  it('acts for wait + 1 ticks', () => {
    const a = from('wait: 4 next: 999');
    expect(a.until(() => a.p1.frame.number === 0)).toBe(5);
  });

  it('turns round when negative', () => {
    expect(from('next: -999').play().p1).toMatchObject({ facing: -1, frame: { number: 0 } });
  });

  it('gives 212 with no impulse for 999 in the air', () => {
    expect(from('next: 999 dvy: -5').play().p1).toMatchObject({ frame: { number: 212 }, vy: -5 + 1.7 });
  });

  it('hides for 1100 and more', () => {
    const a = from('next: 1200').play();
    expect(a.view.fighters[0]).toMatchObject({ frame: 0, sprite: 'none', shadow: false });
    // After 100 ticks in hiding comes the first on which it can be hit.
    expect(a.until(() => !a.match.isInvulnerable(a.world, 0))).toBe(100 + 1);
  });

  it.each([1000, 377, 5000])('ends the move of a fighter on %i', (next) => {
    expect(from(`next: ${next}`).play().p1.frame.number).toBe(0);
  });

  it('stands a fighter up from a frame with no way out', () => {
    expect(from('wait: 2 next: 0').play(3).p1.frame.number).toBe(0);
  });

  it('pops a fighter who is stranded in a falling frame', () => {
    expect(alone({ settings: { frame: 181 } }).play().p1).toMatchObject({
      frame: { number: 186 },
      y: -1,
      vy: -3,
    });
  });
});
