import { Controls } from '$lib/browser/input/controls';
import { onTestFinished, vi } from 'vitest';

export interface FakePad {
  id: string;
  index: number;
  mapping: string;
  connected: boolean;
  axes: number[];
  buttons: { pressed: boolean }[];
}

/** Controls with a keyboard and pads to work, and a list of the lab actions that they asked for. */
export function openDesk() {
  const window = new EventTarget();
  const slots: (FakePad | null)[] = [];
  let now = 0;
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('Element', class {});
  vi.stubGlobal('navigator', { getGamepads: () => slots });
  vi.spyOn(performance, 'now').mockImplementation(() => now);

  const controls = new Controls();
  const actions: [string, number][] = [];
  const detach = controls.attach((action, held) => actions.push([action, held]));
  onTestFinished(() => {
    detach();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });

  /** Returns whether the game kept the event from the browser. */
  const send = (type: string, fields = {}) =>
    !window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { key: '', ...fields }));
  const down = (code: string, fields = {}) => send('keydown', { code, ...fields });
  const up = (code: string) => send('keyup', { code });

  function plug(fields: Partial<FakePad> = {}): FakePad {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const index = slots.length;
    const pad = {
      id: 'Pad',
      index,
      mapping: 'standard',
      connected: true,
      axes: [0, 0, 0, 0],
      buttons,
      ...fields,
    };
    slots.push(pad);
    controls.poll();
    return pad;
  }

  /** Plays a 60 Hz frame, and gives both players' inputs. */
  function frame() {
    now += 1000 / 60;
    controls.poll();
    return controls.sample();
  }

  return {
    controls,
    actions,
    send,
    down,
    up,
    tap: (code: string) => (down(code), up(code)),
    plug,
    unplug: (pad: FakePad) => (slots[pad.index] = null),
    frame,
    ticks: (count: number) => Array.from({ length: count }, () => frame()[0]),
  };
}
