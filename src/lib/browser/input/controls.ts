import { createSubscriber } from 'svelte/reactivity';
import { NEUTRAL, type Input } from '../../game/input';
import { bothPlayers, PLAYERS, type Pair, type Player } from '../../game/player';
import { isLabAction, LAB_ACTIONS, type Control, type LabAction } from './actions';
import { controlOf, type Source } from './bindings';
import { heldInput, keyboardSets, type Device } from './device';
import { isForPage, steersPage } from './focus';
import { Hands } from './hands';
import { listenToKeyboard } from './keyboard';
import { keySources } from './keys';
import { KeyLabels, padLabel } from './labels';
import { Pads } from './pads';
import { Preferences } from './preferences';

/** `held` is what the player who asked for it is holding. */
export type ActionHandler = (action: LabAction, held: Input) => void;

/**
 * Hears each press in place of the room, and whether it is a key that `steers` the page. Returns whether the page
 * is to be kept from seeing it.
 */
export type Interceptor = (device: Device, source: Source, steers: boolean) => boolean;

/** Every device, turned into one input a player a tick and into lab actions. */
export class Controls {
  readonly #keyboards = keyboardSets();
  readonly #pads = new Pads(() => this.#changed());
  readonly #preferences = new Preferences(
    (device) => this.sharing(device),
    () => this.#changed(),
  );
  readonly #labels = new KeyLabels();
  readonly #hands = bothPlayers(() => new Hands());
  #onAction: ActionHandler | null = null;
  #interceptor: Interceptor | null = null;
  #paused = false;

  #notify: (() => void) | null = null;
  readonly #subscribe = createSubscriber((notify) => {
    this.#notify = notify;
    return () => (this.#notify = null);
  });

  /** Whether a second person is playing. If not, every device is the player's. */
  versus = false;

  /** While paused, a step plays just what is held, and no tap from before it. */
  set paused(paused: boolean) {
    this.#paused = paused;
    this.#update();
  }

  /** Reactive, as are `preferences` and the labels. */
  get devices(): Device[] {
    this.#subscribe();
    return this.#all;
  }

  get preferences(): Preferences {
    this.#subscribe();
    return this.#preferences;
  }

  /** Starts listening. Returns the way to stop. */
  attach(onAction: ActionHandler): () => void {
    const listening = new AbortController();
    this.#onAction = onAction;
    listenToKeyboard(
      {
        down: (event, byPointer) => this.#keyDown(event, byPointer),
        up: (code) => this.#keyUp(code),
        lost: () => this.#releaseAll(),
      },
      listening.signal,
    );
    void this.#labels.load().then(() => this.#changed());
    return () => {
      listening.abort();
      this.#onAction = null;
      this.#releaseAll();
    };
  }

  /** Reads the pads, which send no events. Call it on each animation frame. */
  poll(): void {
    // A page served over plain HTTP from another machine may have no Gamepad API.
    const presses = this.#pads.read(navigator.getGamepads?.() ?? [], performance.now());
    this.#update();
    for (const { device, source, repeat } of presses) {
      if (!this.#interceptor) this.#act(device, source, repeat);
      else if (!repeat) this.#interceptor(device, source, false);
    }
  }

  /** The player's input for one tick, and the second person's. */
  sample(): Pair<Input> {
    return bothPlayers((player) => this.#hands[player].sample(this.#preferences.socd));
  }

  /** Takes all input away from the room, until the function that it returns is called. */
  intercept(interceptor: Interceptor): () => void {
    this.#interceptor = interceptor;
    this.#releaseAll();
    return () => {
      this.#interceptor = null;
      this.#releaseAll();
    };
  }

  /** The key for a control on a player's side of the keyboard; empty if it has none. */
  label(control: Control, player: Player = 0): string {
    const profiles = this.#keyboards.map((device) => this.preferences.of(device));
    const usable = profiles.filter((profile) => isLabAction(control) || profile.player === player);
    const [source] = usable.flatMap(({ bindings }) => bindings[control] ?? []);
    return source === undefined ? '' : this.#labels.of(source);
  }

  sourceLabel({ kind }: Device, source: Source): string {
    this.#subscribe();
    return kind === 'keyboard' ? this.#labels.of(source) : padLabel(source, kind === 'standard pad');
  }

  /** The other devices that have the same keys. */
  sharing(device: Device): Device[] {
    return device.kind === 'keyboard' ? this.#keyboards.filter((each) => each !== device) : [];
  }

  #keyDown(event: KeyboardEvent, byPointer: boolean): boolean {
    if (this.#labels.learn(event)) this.#changed();
    if (this.#interceptor) return this.#interceptKey(event, byPointer, this.#interceptor);
    if (isForPage(event, { byPointer, versus: this.versus })) return false;
    for (const source of keySources(event)) {
      const device = this.#keyboards.find((each) => this.#controlOf(each, source));
      if (!device) continue;
      if (source === event.code) device.held.add(source);
      this.#update();
      this.#act(device, source, event.repeat);
      return true;
    }
    return false;
  }

  #interceptKey(event: KeyboardEvent, byPointer: boolean, interceptor: Interceptor): boolean {
    const [source] = keySources(event);
    if (source === undefined) return false;
    const steers = steersPage(event.code, byPointer);
    if (event.repeat) return !steers;
    for (const { held } of this.#keyboards) held.add(event.code);
    return interceptor(this.#keyboards[0], source, steers);
  }

  #keyUp(code: string): void {
    for (const { held } of this.#keyboards) held.delete(code);
    this.#update();
  }

  #releaseAll(): void {
    this.#pads.release();
    for (const { held } of this.#all) held.clear();
    this.#update();
    for (const hands of this.#hands) hands.forgetTaps();
  }

  #act(device: Device, source: Source, repeat: boolean): void {
    const control = this.#controlOf(device, source);
    if (!control || !isLabAction(control) || (repeat && !LAB_ACTIONS[control].repeats)) return;
    this.#onAction?.(control, this.#hands[this.#playerOf(device)].peek(this.#preferences.socd));
  }

  #update(): void {
    const inputs: Pair<Input> = [NEUTRAL, NEUTRAL];
    for (const device of this.#interceptor ? [] : this.#all) {
      inputs[this.#playerOf(device)] |= heldInput(device, this.#preferences.of(device).bindings);
    }
    for (const player of PLAYERS) {
      this.#hands[player].hold(inputs[player]);
      if (this.#paused) this.#hands[player].forgetTaps();
    }
  }

  get #all(): Device[] {
    return [...this.#keyboards, ...this.#pads.devices];
  }

  #controlOf(device: Device, source: Source): Control | undefined {
    return controlOf(this.#preferences.of(device).bindings, source);
  }

  #playerOf(device: Device): Player {
    return this.versus ? this.#preferences.of(device).player : 0;
  }

  #changed(): void {
    this.#notify?.();
  }
}
