import { controls } from '$lib/browser/input';
import type { Character } from '$lib/game/character';
import { opponentOf } from '$lib/game/player';
import { IDLE_DUMMY, type DummySettings, type Reply, type Trigger } from '$lib/lab/dummy/settings';
import type { Subject } from '$lib/lab/history';
import type { Slot } from '$lib/lab/slot';
import { untrack } from 'svelte';
import { notify } from '../common/toasts.svelte';
import type { Room } from './room.svelte';

/** The other side of the room: the dummy's settings and slots, a second person, and recording. */
export class Rival {
  isRecording = $state(false);
  /** The id of the slot that was recorded or played last. */
  #latest: string | undefined;
  readonly #room: Room;

  /** Those for this game: the player's own, then those that came with a link, which win where an id is shared. */
  readonly slots: readonly Slot[] = $derived.by(() => {
    const { visit, saved } = this.#room;
    const lent = visit?.slots ?? [];
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it does not change
    const lentIds = new Set(lent.map(({ id }) => id));
    const own = saved.slots.items.filter(({ id }) => !lentIds.has(id));
    return [...own, ...lent].filter(({ ruleset }) => ruleset === this.#ruleset);
  });

  readonly #ruleset = $derived(this.character.ruleset.id);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced, never changed
  readonly #looped = $derived(new Set(this.settings.loop.slots));

  constructor(room: Room) {
    this.#room = room;
  }

  get character(): Character {
    return this.#room.characters[opponentOf(this.#room.playback.player)];
  }

  get settings(): DummySettings {
    return this.#settings.read();
  }

  /** Where the settings that are in force live: with a visit, or among the player's own. */
  get #settings(): Subject<DummySettings> {
    const { visit } = this.#room;
    if (!visit) return this.ownSettings(this.#ruleset);
    return { read: () => visit.dummy, write: (settings) => (visit.dummy = settings) };
  }

  ownSettings(ruleset: string): Subject<DummySettings> {
    const { dummies } = this.#room.saved;
    return {
      read: () => dummies.get(ruleset) ?? IDLE_DUMMY,
      write: (settings) => dummies.set(ruleset, settings),
    };
  }

  isLent(slot: Slot): boolean {
    return this.#room.visit?.slots.includes(slot) ?? false;
  }

  /** Changes that follow each other in the same text `field` are one step to undo. */
  update(changed: Partial<DummySettings>, field?: string): void {
    const settings = this.#settings;
    this.#room.playback.change(({ history }) =>
      history.keep(settings, field ? { key: field, undoes: 'all' } : undefined),
    );
    settings.write({ ...settings.read(), ...changed });
  }

  setReplies(trigger: Trigger, replies: Reply[], field?: string): void {
    this.update({ reversals: { ...this.settings.reversals, [trigger]: replies } }, field);
  }

  setLoop(changed: Partial<DummySettings['loop']>): void {
    this.update({ loop: { ...this.settings.loop, ...changed } });
  }

  isLooped({ id }: Slot): boolean {
    return this.#looped.has(id);
  }

  /** A loop plays in the order of the list. */
  toggleLooped(toggled: Slot): void {
    const looped = this.slots.filter((slot) => this.isLooped(slot) !== (slot.id === toggled.id));
    this.setLoop({ slots: looped.map(({ id }) => id) });
  }

  /** Tells the session who plays this side, and how. It reads all that it depends on, so it can be an effect. */
  brief(): void {
    const { playback, switches, trial } = this.#room;
    const idle = switches.isOn('secondPerson') && !trial ? 'person' : 'dummy';
    const rival = this.isRecording ? 'recording' : idle;
    const { settings, slots } = this;
    const dummy = trial?.dummy ?? settings;
    controls.versus = rival === 'person';
    untrack(() =>
      playback.change((session) => {
        session.setDummy(dummy, slots);
        if (session.rival !== rival) session.setRival(rival);
      }),
    );
  }

  toggleRecording(): void {
    if (this.isRecording) return this.stopRecording();
    this.isRecording = true;
    this.brief();
  }

  /** Keeps what was played as a new slot. */
  stopRecording(): void {
    if (!this.isRecording) return;
    const { playback, saved } = this.#room;
    const runs = playback.change((session) => session.recorded());
    this.isRecording = false;
    this.brief();
    if (runs.length === 0) return notify('Nothing was pressed, so no slot was made.');

    const { ruleset, buttons } = this.character;
    const name = saved.slots.freeName('Slot', this.slots);
    const [slot] = saved.slots.add({ name, ruleset: ruleset.id, buttons: [...buttons], weight: 1, runs });
    this.#latest = slot.id;
    notify(`Recorded “${name}”.`);
  }

  /** Plays a slot once: the one given, or the one used last. */
  play(chosen?: Slot): void {
    this.stopRecording();
    const slot = chosen ?? this.slots.find(({ id }) => id === this.#latest) ?? this.slots.at(-1);
    if (!slot) return notify('There is no slot to play yet. Record one first.');
    this.#latest = slot.id;
    this.#room.switches.set('secondPerson', false);
    this.brief();
    this.#room.playback.change((session) => session.playSlot(slot));
  }
}
