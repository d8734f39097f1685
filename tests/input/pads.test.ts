import { buttonBit, DOWN, fromNumpad, LEFT, RIGHT } from '$lib/game/input';
import { describe, expect, it } from 'vitest';
import { openDesk } from './desk';

const P = buttonBit(0);

describe('a standard pad', () => {
  it('plays as soon as it is plugged in, and lets go when it is pulled out', () => {
    const { plug, unplug, ticks, controls } = openDesk();
    const pad = plug({ id: 'Fight Pad (STANDARD GAMEPAD Vendor: 045e Product: 028e)' });
    pad.buttons[15].pressed = pad.buttons[2].pressed = true;
    expect(ticks(1)).toEqual([RIGHT | P]);
    expect(controls.devices.at(-1)!.name).toBe('Fight Pad');
    unplug(pad);
    expect(ticks(1)).toEqual([0]);
    expect(controls.devices).toHaveLength(2);
  });

  it('does not chatter at the edge of the stick’s dead zone', () => {
    const { plug, frame } = openDesk();
    const pad = plug();
    const inputs = [0.004, 0.45, 0.52, 0.48, 0.52, 0.3].map((tilt) => ((pad.axes[0] = tilt), frame()[0]));
    expect(inputs).toEqual([0, 0, RIGHT, RIGHT, RIGHT, 0]);
  });

  it('lets go on blur, until it is pressed afresh', () => {
    const { plug, send, ticks } = openDesk();
    const right = plug().buttons[15];
    right.pressed = true;
    ticks(1);
    send('blur');
    expect(ticks(2)).toEqual([0, 0]);
    right.pressed = false;
    ticks(1);
    right.pressed = true;
    expect(ticks(1)).toEqual([RIGHT]);
  });

  it('pauses once for a held button, and steps again and again', () => {
    const { plug, ticks, actions } = openDesk();
    const pad = plug();
    pad.buttons[9].pressed = true;
    pad.axes[2] = 1;
    ticks(12);
    expect(actions.map(([action]) => action)).toEqual(['pause', 'stepForward']);
    ticks(48);
    expect(new Set(actions.slice(1).map(([action]) => action))).toEqual(new Set(['stepForward']));
    expect(actions.length).toBeGreaterThan(8);
  });

  it('resets with a direction that came on the same frame', () => {
    const { plug, ticks, actions } = openDesk();
    const pad = plug();
    pad.buttons[8].pressed = pad.buttons[14].pressed = true;
    ticks(1);
    expect(actions).toEqual([['reset', LEFT]]);
  });

  it('gives two pads of one model a player each, until they are assigned otherwise', () => {
    const { plug, frame, controls } = openDesk();
    controls.versus = true;
    plug().buttons[13].pressed = true;
    plug().buttons[2].pressed = true;
    expect(frame()).toEqual([DOWN, P]);
    controls.preferences.assign(controls.devices[3], 0);
    expect(frame()).toEqual([DOWN | P, 0]);
  });

  it('settles opposite directions across devices', () => {
    const { plug, down, ticks } = openDesk();
    plug().buttons[15].pressed = true;
    down('KeyA');
    expect(ticks(1)).toEqual([0]);
  });
});

describe('a stick that the browser does not know', () => {
  const resting = (hat) => [0.004, -0.004, -1, -1, 0, 0, 0, 0, 0, hat];

  it.each([9 / 7, 23 / 7])('reads all eight directions of a hat that rests at %d', (rest) => {
    const { plug, frame, actions } = openDesk();
    const pad = plug({ mapping: '', axes: resting(rest) });
    expect([frame(), actions]).toEqual([[0, 0], []]);
    for (const [position, digit] of [8, 9, 6, 3, 2, 1, 4, 7].entries()) {
      pad.axes[9] = Math.fround(-1 + (2 * position) / 7);
      expect(frame()[0]).toBe(fromNumpad(digit));
    }
    for (const value of [rest, 0]) {
      pad.axes[9] = value;
      expect(frame()[0]).toBe(0);
    }
  });

  it('takes no direction from a trigger that rests on a stick’s usual axis', () => {
    const { plug, ticks } = openDesk();
    plug({ mapping: '', axes: [0, -1] });
    expect(ticks(2)).toEqual([0, 0]);
  });

  it('offers only a trigger’s pulled end for binding, and not its way back', () => {
    const { plug, frame, controls } = openDesk();
    const pad = plug({ mapping: '', axes: resting(9 / 7) });
    const heard: string[] = [];
    const giveBack = controls.intercept((_, source) => heard.push(source) > 0);
    for (const value of [-1, -0.6, 0, 0.7, 1, 0, -1]) {
      pad.axes[2] = value;
      frame();
    }
    expect(heard).toEqual(['axis:2:+']);

    giveBack();
    controls.preferences.bind(controls.devices[2], 'button1', heard, []);
    expect([1, -1].map((value) => ((pad.axes[2] = value), frame()[0]))).toEqual([P, 0]);
  });

  it('keeps a stick that was held when the page first saw it', () => {
    const { plug, frame } = openDesk();
    const pad = plug({ mapping: '', axes: [-1, 0] });
    const inputs = [...Array(60).fill(0), -1].map((value) => ((pad.axes[0] = value), frame()[0]));
    expect(inputs.at(-1)).toBe(LEFT);
  });
});
