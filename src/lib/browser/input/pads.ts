import type { Source } from './bindings';
import { padDevice, type Device } from './device';
import { PadReader } from './pad';

/** A held pad button repeats as a key does. */
const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 50;

interface Connection {
  model: string;
  device: Device;
  reader: PadReader;
  /** When each held source is next to repeat. */
  repeatAt: Map<Source, number>;
}

export interface PadPress {
  device: Device;
  source: Source;
  repeat: boolean;
}

/** The pads that are plugged in, by the browser's slot. */
export class Pads {
  readonly #connections = new Map<number, Connection>();
  readonly #onPlug: () => void;

  constructor(onPlug: () => void) {
    this.#onPlug = onPlug;
  }

  get devices(): Device[] {
    return [...this.#connections.values()].map(({ device }) => device);
  }

  /** Brings each device's `held` up to date, and returns the presses since the last reading. */
  read(slots: readonly (Gamepad | null)[], now: number): PadPress[] {
    const pads = slots.filter((pad): pad is Gamepad => pad !== null && pad.connected);
    for (const [slot, { model }] of this.#connections) {
      if (pads.some(({ index, id }) => index === slot && id === model)) continue;
      this.#connections.delete(slot);
      this.#onPlug();
    }
    return pads.flatMap((pad) => this.#readPad(pad, now));
  }

  release(): void {
    for (const { reader } of this.#connections.values()) reader.release();
  }

  #readPad(pad: Gamepad, now: number): PadPress[] {
    const { device, reader, repeatAt } = this.#connections.get(pad.index) ?? this.#connect(pad);
    const sources = reader.read(pad);
    for (const source of device.held) if (!sources.includes(source)) device.held.delete(source);

    const presses: PadPress[] = [];
    for (const source of sources) {
      const repeat = device.held.has(source);
      if (repeat && now < repeatAt.get(source)!) continue;
      device.held.add(source);
      repeatAt.set(source, now + (repeat ? REPEAT_INTERVAL_MS : REPEAT_DELAY_MS));
      presses.push({ device, source, repeat });
    }
    return presses;
  }

  #connect(pad: Gamepad): Connection {
    const device = padDevice(pad, this.devices);
    const connection = { model: pad.id, device, reader: new PadReader(pad), repeatAt: new Map() };
    this.#connections.set(pad.index, connection);
    this.#onPlug();
    return connection;
  }
}
