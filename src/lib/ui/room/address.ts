import { replaceState } from '$app/navigation';
import { page } from '$app/state';
import type { Timeline } from '$lib/lab/timeline';
import type { Caption } from '$lib/replay/caption';
import { hasLink } from '$lib/replay/fragment';
import { reportingErrors, toasts, type Toast } from '../common/toasts.svelte';
import type { Room } from './room.svelte';

const requested = (): string => location.search + location.hash;

/** The address bar: a link in its fragment, `?replay=ID` for a saved one, or `?p1=ID&p2=ID`. */
export class Address {
  readonly #room: Room;
  /** The address last followed, and the take that it led to; null while that is on its way. */
  #opened: { request: string; timeline: Timeline | null; length?: number; caption?: Caption } | null = null;

  /** Why the last address did not open. */
  #failure: Toast | undefined;

  constructor(room: Room) {
    this.#room = room;
  }

  get hasFailed(): boolean {
    return this.#failure !== undefined;
  }

  /** An address that is already open is left alone, unless it is asked for `again`. */
  async follow(again = false): Promise<void> {
    const request = requested();
    if (request === '' || (request === this.#opened?.request && !again)) return;
    this.#opened = { request, timeline: null };
    if (this.#failure) toasts.dismiss(this.#failure);
    const isOpen = await reportingErrors(() => this.#open().then(() => true));
    this.#failure = isOpen ? undefined : toasts.shown.at(-1);
    const { timeline, length, caption } = this.#room.playback;
    this.#opened = { request, timeline, length, caption };
  }

  /** Clears an address that no longer describes the take, so that a reload does not bring its take back. */
  tidy(timeline: Timeline, caption: Caption): void {
    if (!this.#opened?.timeline) return;
    const isPlayedOn = timeline.length !== this.#opened.length && !timeline.isBlank;
    if (timeline === this.#opened.timeline && caption === this.#opened.caption && !isPlayedOn) return;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it stays on the page
    if (requested() === this.#opened.request) replaceState(location.pathname, page.state);
    this.#opened = null;
  }

  async #open(): Promise<void> {
    const { hash, search } = location;
    if (hasLink(hash)) return (await import('../share/opening')).receiveLink(this.#room, hash);
    const query = new URLSearchParams(search);
    const saved = query.get('replay');
    if (saved) return (await import('../share/opening')).receiveSaved(this.#room, saved);
    const [first, second] = ['p1', 'p2'].map((name) => query.get(name) || undefined);
    if (first || second) await this.#room.pick([first, second]);
  }
}
