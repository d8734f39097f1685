import { controls } from '$lib/browser/input';
import { GAME_KEYS, isLabAction, LAB_ACTIONS, type Control } from '$lib/browser/input/actions';
import { controlOf, type Source } from '$lib/browser/input/bindings';
import { heldInput, type Device } from '$lib/browser/input/device';
import { Hands } from '$lib/browser/input/hands';
import { TYPED } from '$lib/browser/input/keys';
import { NEUTRAL, type Input } from '$lib/game/input';

const DIRECTION_COUNT = 4;

/** What the Controls dialog is doing: which device it shows, what waits for a press, and what is down. */
export class Binder {
  /** What is being bound, first, and then what is to follow it. */
  queue = $state.raw<Control[]>([]);
  message = $state('');
  held = $state.raw<Source[]>([]);
  /** What a fighter would get from the device. */
  input = $state<Input>(NEUTRAL);

  #chosen = $state<string>();
  #adds = false;
  /** In a run of bindings, one push of a stick or a trigger that reports twice must not answer two questions. */
  #awaitsRelease = false;
  readonly #hands = new Hands();
  readonly #buttons: () => readonly string[];

  readonly device = $derived(controls.devices.find(({ id }) => id === this.#chosen) ?? controls.devices[0]);

  constructor(buttons: () => readonly string[]) {
    this.#buttons = buttons;
  }

  /** Takes the devices from the room. Returns the way to give them back. */
  start(): () => void {
    const giveBack = controls.intercept((device, source, steers) => this.#press(device, source, steers));
    const onFrame = (): void => {
      request = requestAnimationFrame(onFrame);
      this.#watch();
    };
    let request = requestAnimationFrame(onFrame);
    return () => {
      cancelAnimationFrame(request);
      giveBack();
    };
  }

  nameOf(control: Control): string {
    if (isLabAction(control)) return LAB_ACTIONS[control].label;
    const index = [...GAME_KEYS.keys()].indexOf(control) - DIRECTION_COUNT;
    if (index < 0) return control[0].toUpperCase() + control.slice(1);
    const name = this.#buttons()[index];
    return name === undefined ? `Button ${index + 1}` : `Button ${index + 1} (${name})`;
  }

  sourcesOf(control: Control): readonly Source[] {
    return controls.preferences.of(this.device).bindings[control] ?? [];
  }

  choose(id: string): void {
    this.#chosen = id;
    this.cancel();
  }

  /** The next press replaces what the control has, or `adds` to it. */
  listen(queue: Control[], adds = false): void {
    this.queue = queue;
    this.#adds = adds;
    this.#awaitsRelease = false;
    this.message = this.#prompt();
  }

  /** Asks for the directions and the character's buttons in turn. */
  listenToAll(): void {
    this.listen([...GAME_KEYS.keys()].slice(0, DIRECTION_COUNT + this.#buttons().length));
  }

  cancel(): void {
    this.queue = [];
    this.message = '';
  }

  clear(control: Control): void {
    controls.preferences.bind(this.device, control, [], []);
    this.queue = [];
    this.message = `${this.nameOf(control)} is now unbound.`;
  }

  restore(): void {
    controls.preferences.restore(this.device, controls.sharing(this.device));
    this.queue = [];
    this.message = `${this.device.name} has its default bindings again.`;
  }

  #prompt(): string {
    const what = this.device.kind === 'keyboard' ? 'a key' : 'a button or a direction';
    return this.queue.length > 0 ? `Press ${what} for ${this.nameOf(this.queue[0])}. Esc cancels.` : '';
  }

  #press(from: Device, source: Source, steers: boolean): boolean {
    const [control, ...rest] = this.queue;
    if (!control) {
      // Pressing something on a pad is the quickest way to find it in the list.
      if (from.kind !== 'keyboard' && from !== this.device) this.choose(from.id);
      return !steers && this.#isBeingTested(source);
    }
    if (from !== this.device && !controls.sharing(this.device).includes(from)) return false;
    if (this.#awaitsRelease) return true;
    if (source.startsWith(TYPED) && !isLabAction(control)) return false;

    const outcome = this.#bind(control, source);
    this.queue = rest;
    this.#awaitsRelease = from.kind !== 'keyboard';
    this.message = `${outcome} ${this.#prompt()}`;
    return true;
  }

  /** Trying a key must not also work the focused list. */
  #isBeingTested(source: Source): boolean {
    const control = controlOf(controls.preferences.of(this.device).bindings, source);
    return control !== undefined && !isLabAction(control);
  }

  /** Says what happened. */
  #bind(control: Control, source: Source): string {
    const { device } = this;
    const kept = this.#adds ? this.sourcesOf(control).filter((each) => each !== source) : [];
    const [conflict] = controls.preferences.bind(
      device,
      control,
      [...kept, source],
      controls.sharing(device),
    );
    const bound = `${this.nameOf(control)} is now ${controls.sourceLabel(device, source)}.`;
    if (!conflict) return bound;
    const where = conflict.device === device ? '' : ` on ${conflict.device.name}`;
    return `${bound} It was taken from ${this.nameOf(conflict.control)}${where}.`;
  }

  #watch(): void {
    const { device } = this;
    const { preferences } = controls;
    // The pad that was being bound has been unplugged.
    if (this.#chosen !== undefined && this.#chosen !== device.id) this.choose(device.id);
    const held = [...device.held];
    if (held.length < this.held.length || held.length === 0) this.#awaitsRelease = false;
    if (held.join() !== this.held.join()) this.held = held;
    this.#hands.hold(heldInput(device, preferences.of(device).bindings));
    this.input = this.#hands.peek(preferences.socd);
  }
}
