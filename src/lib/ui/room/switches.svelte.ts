import { DEFAULT_OVERLAYS, type OverlayKind } from '$lib/browser/stage';
import type { Stored } from './stored.svelte';

const DEFAULTS = {
  boxes: true,
  inputs: true,
  sparks: true,
  legend: true,
  roll: true,
  inspector: false,
  muted: false,
  welcome: true,
  secondPerson: false,
};

export type Switch = keyof typeof DEFAULTS | `overlay-${OverlayKind}`;

/** What is on or off whatever the take. None of it is read by the simulation. */
export class Switches {
  readonly #stored: Stored<boolean>;

  readonly overlays: readonly OverlayKind[] = $derived(
    this.isOn('boxes') ? DEFAULT_OVERLAYS.filter((kind) => this.isOn(`overlay-${kind}`)) : [],
  );

  constructor(stored: Stored<boolean>) {
    this.#stored = stored;
  }

  isOn(name: Switch): boolean {
    return this.#stored.get(name) ?? DEFAULTS[name as keyof typeof DEFAULTS] ?? true;
  }

  set(name: Switch, isOn: boolean): void {
    if (isOn !== this.isOn(name)) this.#stored.set(name, isOn);
  }

  flip(name: Switch): void {
    this.set(name, !this.isOn(name));
  }
}
