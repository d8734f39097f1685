import * as z from 'zod/mini';
import type { Player } from '../../game/player';
import { Watched } from '../storage';
import type { Control } from './actions';
import { controlOf, overlaid, sourcesOf, without, type Bindings, type Source } from './bindings';
import type { Device, Profile } from './device';
import { SOCD_MODES, type SocdMode } from './socd';

const profileSchema = z.object({
  player: z.literal([0, 1]),
  bindings: z.record(z.string(), z.array(z.string())),
});

const SOCD_RECORD = 'mode';

/** A control that lost a source to a new binding. */
export interface Conflict {
  device: Device;
  control: Control;
}

/** The user's bindings and SOCD mode, kept in the browser. */
export class Preferences {
  readonly #profiles = new Watched('controls', profileSchema, () => this.#changed());
  readonly #socd = new Watched('socd', z.enum(SOCD_MODES), () => this.#changed());
  /** The profiles with their defaults filled in, since they are asked for on every frame. */
  readonly #completed = new Map<string, Profile>();
  readonly #sharing: (device: Device) => readonly Device[];
  readonly #onChange: () => void;

  /** `sharing` gives the other devices that have the same keys. */
  constructor(sharing: (device: Device) => readonly Device[], onChange: () => void) {
    this.#sharing = sharing;
    this.#onChange = onChange;
  }

  async load(): Promise<void> {
    await Promise.all([this.#profiles.load(), this.#socd.load()]);
  }

  get socd(): SocdMode {
    return this.#socd.values.get(SOCD_RECORD) ?? 'neutral';
  }

  set socd(mode: SocdMode) {
    void this.#socd.put([[SOCD_RECORD, mode]]);
    this.#changed();
  }

  of(device: Device): Profile {
    if (!this.#completed.has(device.id)) this.#completed.set(device.id, this.#complete(device));
    return this.#completed.get(device.id)!;
  }

  assign(device: Device, player: Player): void {
    this.#keep(device, { ...this.of(device), player });
  }

  /** `sharing` is the devices that have the same keys. Returns who had the sources until now. */
  bind(device: Device, control: Control, sources: readonly Source[], sharing: readonly Device[]): Conflict[] {
    const conflicts = [device, ...sharing]
      .flatMap((each) =>
        sources.map((source) => ({ device: each, control: controlOf(this.of(each).bindings, source) })),
      )
      .filter(
        (had): had is Conflict =>
          had.control !== undefined && !(had.device === device && had.control === control),
      );
    this.#release(sharing, sources);
    const { player, bindings } = this.of(device);
    this.#keep(device, { player, bindings: overlaid(bindings, { [control]: sources }) });
    return conflicts;
  }

  restore(device: Device, sharing: readonly Device[]): void {
    const { bindings } = device.defaults;
    this.#release(sharing, sourcesOf(bindings));
    this.#keep(device, { ...this.of(device), bindings });
  }

  /** A control that a stored profile does not name, such as a newer action, has whichever of its defaults are free. */
  #complete(device: Device): Profile {
    const chosenOn = ({ id }: Device): Bindings => this.#profiles.values.get(id)?.bindings ?? {};
    const taken = this.#sharing(device).flatMap((other) => sourcesOf(chosenOn(other)));
    const { player } = this.#profiles.values.get(device.id) ?? device.defaults;
    return { player, bindings: overlaid(without(device.defaults.bindings, taken), chosenOn(device)) };
  }

  #release(devices: readonly Device[], sources: readonly Source[]): void {
    for (const device of devices) {
      const { player, bindings } = this.of(device);
      const isAffected = sources.some((source) => controlOf(bindings, source));
      if (isAffected) this.#keep(device, { player, bindings: without(bindings, sources) });
    }
  }

  #keep(device: Device, profile: Profile): void {
    void this.#profiles.put([[device.id, profile as z.infer<typeof profileSchema>]]);
    this.#changed();
  }

  #changed(): void {
    this.#completed.clear();
    this.#onChange();
  }
}
