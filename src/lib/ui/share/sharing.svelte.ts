import { dressedGuests } from '$lib/browser/replays/files';
import { linksTo } from '$lib/browser/replays/links';
import { isUnsaved, saveReplay } from '$lib/browser/replays/saved';
import { DEFAULT_OVERLAYS } from '$lib/browser/stage';
import { InputError } from '$lib/game/problem';
import type { Span } from '$lib/lab/meter';
import { findingTrial } from '$lib/lab/trial/from-take';
import { LONGEST_TRIAL_NAME } from '$lib/lab/trial/trial';
import { excerpt, titleOf, type Replay } from '$lib/replay/replay';
import { copyText } from '../common/files';
import { inSlices } from '../room/combos/slices';
import type { Room } from '../room/room.svelte';
import { downloadReplay } from './downloads';
import type { Footage } from './export/filming';

export const COPY_REFUSED = 'The browser did not allow copying. Select the link and copy it by hand.';

/** The share dialog: which part of the room's take goes out, and how. The room is paused while it is open. */
export class Sharing {
  readonly room!: Room;
  asTrial = $state(false);
  withArt = $state(true);
  /** How the last thing that was tried went. */
  status = $state.raw({ text: '', isBad: false });
  /** Null for all of the take. */
  range = $state.raw<Span | null>(null);
  loops = $state(false);

  readonly span: Span = $derived(this.range ?? { from: 1, to: this.room.playback.length });

  /** Undefined while it is being looked for. */
  #bestCombo = $state.raw<Replay['practice'] | null>();

  /** The trial under way, or else the best combo of what is shared; null if there is neither. */
  readonly practice = $derived(this.room.replay.practice ?? this.#bestCombo);

  readonly replay: Replay = $derived.by(() => {
    const whole = { ...this.room.replay, marks: undefined, practice: this.#titledPractice() };
    return this.range ? excerpt(whole, { ...this.range, loops: this.loops }) : whole;
  });

  /** Or the limit that they would be past. */
  readonly links = $derived.by(() => {
    try {
      return linksTo(this.replay);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });

  readonly hasArt = $derived(dressedGuests(this.replay).length > 0);

  readonly footage: Footage = $derived({
    timeline: this.room.playback.timeline,
    span: this.span,
    names: this.room.names,
    title: titleOf(this.room.replay),
    notes: this.room.playback.caption.notes,
    overlays: DEFAULT_OVERLAYS.filter((kind) => this.room.switches.isOn(`overlay-${kind}`)),
  });

  constructor(room: Room) {
    const { marks, practice } = room.replay;
    this.room = room;
    this.asTrial = practice !== undefined;
    this.range = marks ? { from: marks.from, to: marks.to } : null;
    this.loops = marks?.loops ?? true;
  }

  /** It reads all that it depends on, so it can be an effect; it returns the way to stop. */
  findBestCombo(): () => void {
    const work = findingTrial(this.room.playback.timeline, this.span.from, this.span.to);
    let isWanted = !this.room.trial;
    this.#bestCombo = undefined;
    // The dialog is drawn first.
    setTimeout(async () => {
      const found = await inSlices(work, () => isWanted).catch((error) => {
        if (error instanceof InputError) return null;
        throw error;
      });
      if (isWanted) this.#bestCombo = found;
    });
    return () => (isWanted = false);
  }

  /** A range starts out as what the meter shows. */
  chooseRange(isRange: boolean): void {
    const { window, length } = this.room.playback;
    this.range = isRange ? { from: Math.min(window.from, length), to: Math.min(window.to, length) } : null;
  }

  /** A mark that passes the other takes it along. */
  mark(end: keyof Span, tick: number): void {
    const { from, to } = this.span;
    this.range =
      end === 'from' ? { from: tick, to: Math.max(to, tick) } : { from: Math.min(from, tick), to: tick };
  }

  copy(name: string, link: string): Promise<void> {
    return this.telling(async () => {
      if (!(await copyText(link))) throw new InputError(COPY_REFUSED);
      return `The ${name.toLowerCase()} is on the clipboard.`;
    });
  }

  download(): Promise<void> {
    return this.telling(() => downloadReplay(this.replay, { withArt: this.withArt }));
  }

  save(): Promise<void> {
    return this.telling(async () => {
      const saved = await saveReplay(this.replay);
      if (!isUnsaved(saved)) return `Saved “${saved.title}” in the Library.`;
      throw new InputError(
        `The browser would not store “${saved.title}”, so it is in the Library only until this tab closes. Download it to keep it.`,
      );
    });
  }

  /** Shows the work's last word, or its `InputError`. A toast would lie behind the dialog. */
  async telling(work: () => Promise<string>): Promise<void> {
    this.status = { text: '', isBad: false };
    try {
      this.status = { text: await work(), isBad: false };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.status = { text: error.message, isBad: true };
    }
  }

  #titledPractice(): Replay['practice'] {
    if (!this.asTrial || !this.practice) return undefined;
    const { trial, setup } = this.practice;
    const name = this.room.playback.caption.title.slice(0, LONGEST_TRIAL_NAME) || trial.name;
    return { trial: { ...trial, name }, setup };
  }
}
