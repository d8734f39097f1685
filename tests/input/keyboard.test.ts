import { placeFor } from '$lib/browser/input/actions';
import { buttonBit, DOWN, LEFT, RIGHT, UP } from '$lib/game/input';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openDesk } from './desk';

const [P, K] = [buttonBit(0), buttonBit(1)];

describe('game keys', () => {
  it('gives a tap shorter than a tick a tick of its own', () => {
    const { tap, ticks } = openDesk();
    tap('KeyJ');
    expect(ticks(2)).toEqual([P, 0]);
  });

  it('keeps both taps of a double tap, and a release shorter than a tick', () => {
    const { tap, down, up, ticks } = openDesk();
    tap('KeyD');
    down('KeyD');
    expect(ticks(4)).toEqual([RIGHT, 0, RIGHT, RIGHT]);
    up('KeyD');
    down('KeyD');
    expect(ticks(2)).toEqual([0, RIGHT]);
  });

  it('counts two buttons a frame apart as both', () => {
    const { down, ticks } = openDesk();
    down('KeyJ');
    expect(ticks(1)).toEqual([P]);
    down('KeyK');
    expect(ticks(1)).toEqual([P | K]);
  });

  it('settles on what is held within three ticks, however keys are mashed', () => {
    const { down, up, ticks, send } = openDesk();
    const bits = { KeyD: RIGHT, KeyS: DOWN, KeyJ: P, KeyK: K };
    const event = fc.tuple(fc.constantFrom(...Object.keys(bits)), fc.boolean(), fc.boolean());
    fc.assert(
      fc.property(fc.array(event, { maxLength: 60 }), (events) => {
        send('blur');
        let held = 0;
        for (const [code, isDown, ticksAfter] of events) {
          (isDown ? down : up)(code);
          held = isDown ? held | bits[code] : held & ~bits[code];
          if (ticksAfter) ticks(1);
        }
        expect(ticks(3)[2]).toBe(held);
      }),
    );
  });

  it('plays only what is held on a paused step', () => {
    const { controls, tap, down, up, ticks } = openDesk();
    controls.paused = true;
    tap('KeyK');
    down('KeyS');
    expect(ticks(1)).toEqual([DOWN]);
    up('KeyS');
    down('KeyS');
    down('KeyD');
    expect(ticks(1)).toEqual([DOWN | RIGHT]);
    tap('KeyJ');
    controls.paused = false;
    expect(ticks(1)).toEqual([DOWN | RIGHT]);
  });

  it.each([
    ['neutral', 0, 0],
    ['up', 0, UP],
    ['last', RIGHT, DOWN],
    ['first', LEFT, UP],
  ] as const)('settles opposite directions in %s mode', (mode, across, upward) => {
    const { controls, down, up, ticks } = openDesk();
    controls.preferences.socd = mode;
    for (const code of ['KeyA', 'KeyD', 'KeyW', 'KeyS', 'KeyJ']) down(code);
    expect(ticks(1)).toEqual([across | upward | P]);
    up('KeyD');
    up('KeyW');
    expect(ticks(1)).toEqual([LEFT | DOWN | P]);
  });

  it.each([
    ['blur', {}],
    ['contextmenu', {}],
    ['keyup', { code: 'MetaLeft', key: 'Meta' }],
  ])('lets go of everything on %s', (type, fields) => {
    const { down, tap, send, ticks } = openDesk();
    down('KeyD');
    ticks(1);
    tap('KeyJ');
    send(type, fields);
    expect(ticks(2)).toEqual([0, 0]);
  });

  it('gives the second set to a second person, and otherwise to the player', () => {
    const { controls, down, frame } = openDesk();
    down('ArrowLeft');
    down('Numpad1');
    down('KeyK');
    expect(frame()).toEqual([LEFT | P | K, 0]);
    controls.versus = true;
    expect(frame()).toEqual([K, LEFT | P]);
  });

  it('goes by position, and labels keys as they are printed', () => {
    const { controls, down, ticks } = openDesk();
    expect(controls.label('up')).toBe('W');
    down('KeyW', { key: 'z' });
    down('KeyZ', { key: 'w' });
    expect(ticks(1)).toEqual([UP]);
    expect([controls.label('up'), controls.label('up', 1), controls.label('stepBack')]).toEqual([
      'Z',
      '↑',
      ',',
    ]);
  });
});

describe('lab actions', () => {
  it('repeats a step while its key is held, but not a pause', () => {
    const { down, actions } = openDesk();
    for (const code of ['Period', 'Space']) for (const repeat of [false, true]) down(code, { repeat });
    expect(actions.map(([action]) => action)).toEqual(['stepForward', 'stepForward', 'pause']);
  });

  it('leaves the browser its shortcuts', () => {
    const { down, actions, ticks } = openDesk();
    const taken = [
      down('KeyR', { key: 'r', ctrlKey: true }),
      down('KeyL', { key: 'l', metaKey: true }),
      down('ArrowLeft', { altKey: true }),
      down('Minus', { key: '-', ctrlKey: true }),
      down('F5'),
      down('Tab'),
    ];
    expect(taken).not.toContain(true);
    expect([actions, ticks(1)]).toEqual([[], [0]]);
  });

  it('finds undo and help by what is typed, on any layout', () => {
    const { down, actions, ticks } = openDesk();
    down('KeyW', { key: 'z', ctrlKey: true });
    down('KeyZ', { key: 'я', metaKey: true });
    down('KeyY', { key: 'Z', ctrlKey: true, shiftKey: true });
    down('Minus', { key: '?', shiftKey: true });
    expect(actions.map(([action]) => action)).toEqual(['undo', 'undo', 'redo', 'help']);
    expect(ticks(1)).toEqual([0]);
  });

  it('resets to the place that the held direction names', () => {
    const { down, actions } = openDesk();
    for (const code of ['Backspace', 'KeyS', 'Backspace', 'KeyA', 'Backspace']) down(code);
    expect([...actions.map(([, held]) => held), RIGHT | UP].map(placeFor)).toEqual([
      null,
      { spot: 'centre', swapped: false },
      { spot: 'left', swapped: false },
      { spot: 'right', swapped: true },
    ]);
  });
});

describe('rebinding', () => {
  it('takes a key from whatever had it, on either set, and restoring takes it back', () => {
    const { controls, tap, frame } = openDesk();
    const [first, second] = controls.devices;
    controls.versus = true;
    expect(controls.preferences.bind(second, 'button2', ['KeyJ'], [first])).toEqual([
      { device: first, control: 'button1' },
    ]);
    tap('KeyJ');
    expect(frame()).toEqual([0, K]);

    controls.preferences.restore(first, [second]);
    tap('KeyJ');
    expect(frame()).toEqual([P, 0]);
    expect(controls.label('button2', 1)).toBe('');
  });

  it('moves nobody and does nothing while presses are being listened for', () => {
    const { controls, down, actions, ticks } = openDesk();
    const heard: string[] = [];
    const giveBack = controls.intercept((_, source) => heard.push(source) > 0);
    for (const code of ['KeyD', 'Space', 'Escape']) down(code);
    expect([heard, actions, ticks(1)]).toEqual([['KeyD', 'Space'], [], [0]]);
    giveBack();
    expect(ticks(1)).toEqual([0]);
  });
});
