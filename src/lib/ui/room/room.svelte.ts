import { roster } from '$lib/browser/library';
import { onRestore } from '$lib/browser/storage';
import type { Character } from '$lib/game/character';
import { LIMITS, longestTake } from '$lib/game/limits';
import { bothPlayers, opponentOf, type Pair, type Player } from '$lib/game/player';
import { InputError } from '$lib/game/problem';
import type { Scene } from '$lib/game/scene';
import type { Setup } from '$lib/game/setup';
import type { Series } from '$lib/lab/history';
import { dragged, placed, recast, type Place } from '$lib/lab/places';
import type { Opening, Situation, Takeover } from '$lib/lab/session';
import { emptyTake, type Take } from '$lib/lab/take';
import type { Trial } from '$lib/lab/trial/trial';
import type { OpenedReplay, Replay } from '$lib/replay/replay';
import { notify } from '../common/toasts.svelte';
import { arrangementOf } from './arrangement';
import { requireEntry } from './cast';
import type { TrialRun } from './combos';
import type { Keeper } from './keeping';
import { markupOf, type Markup } from './markup';
import { Notes } from './notes.svelte';
import { lastSetup, ownSetup } from './own-room';
import { Playback } from './playback.svelte';
import { Rival } from './rival.svelte';
import { Saved } from './saved';
import { Switches } from './switches.svelte';
import { Visit } from './visit.svelte';

const TAKE_IS_FULL = `The take reached the limit of ${LIMITS.takeHours} hours, so a new one has begun. Undo brings it back.`;

/** What a reset returns to, and whose it is. Only the player's own is stored. */
interface Home {
  setup: Setup;
  visit: Visit | null;
}

/** All that it takes to come back to where the room is, and how that looked. */
export interface RoomSituation extends Situation<Markup> {
  home: Home;
  scene: Scene;
}

/** The training room: which take is up, and how new ones begin. */
export class Room {
  readonly saved: Saved;
  readonly playback: Playback;
  readonly switches: Switches;
  readonly rival: Rival;
  readonly notes: Notes;
  /** The prop that the next click on the stage puts down. */
  placing = $state<number | null>(null);
  showsControls = $state(false);
  /** Counts the times that the player has asked to be shown something on the stage. */
  showings = $state(0);

  #home: Home;
  /** During a visit, the player's own take from before it. */
  #interrupted: RoomSituation | null = null;
  #keeper: Promise<Keeper> | undefined;
  #trial = $state.raw<TrialRun | null>(null);
  /** By each take's setup, so that undo brings the settings back with the take. */
  readonly #homes = new WeakMap<Setup, Home>();
  /** Counts requests that wait on a download, so that only the latest is carried out. */
  #requests = 0;

  static async open(): Promise<Room> {
    // A `$derived` that is made while a page is mounting stops with that page, and the room outlives it.
    await Promise.resolve();
    const saved = new Saved();
    await Promise.all([saved.load(), roster.ready()]);
    return new Room(saved, await lastSetup(saved));
  }

  private constructor(saved: Saved, setup: Setup) {
    this.saved = saved;
    this.#home = $state.raw({ setup, visit: null });
    this.#homes.set(setup, this.#home);
    this.playback = new Playback(setup);
    this.switches = new Switches(saved.switches);
    this.rival = new Rival(this);
    this.notes = new Notes(this.playback);
    this.playback.change((session) => (session.onFull = () => notify(TAKE_IS_FULL)));
    // A room that has not been played in takes on the restored set-up.
    onRestore(() => !this.own && !this.visit && this.leaveVisit());
  }

  get setup(): Setup {
    return this.#home.setup;
  }

  /** Someone else's take, for as long as the room is set up as they had it. */
  get visit(): Visit | null {
    return this.#home.visit;
  }

  /** A trial runs for as long as the take is one of its own. */
  get trial(): TrialRun | null {
    return this.#trial && this.#trial.setup === this.playback.timeline.setup ? this.#trial : null;
  }

  get characters(): Pair<Character> {
    return this.setup.characters;
  }

  /** Told apart in a mirror match. */
  get names(): Pair<string> {
    const [first, second] = this.characters.map(({ data }) => data.name);
    return first === second ? [`1 ${first}`, `2 ${second}`] : [first, second];
  }

  get replay(): Replay {
    const { timeline, tick, length, caption, range, loops } = this.playback;
    const { settings, slots } = this.rival;
    const marks =
      range && range.from <= length ? { ...range, to: Math.min(range.to, length), loops } : undefined;
    const practice = this.trial ? { trial: this.trial.trial, setup: this.trial.setup } : undefined;
    return { take: timeline.take, tick, dummy: { settings, slots }, caption, marks, practice };
  }

  get situation(): RoomSituation {
    return { ...this.playback.situation, home: this.#home, scene: this.playback.scene };
  }

  /** The player's own take, during a visit too; null if nothing has been played in it. */
  get own(): RoomSituation | null {
    if (this.visit) return this.#interrupted;
    return this.playback.timeline.isBlank ? null : this.situation;
  }

  /** Starts a new take from a changed setup, which resets return to from now on. */
  arrange(setup: Setup): void {
    this.#enter({ setup, visit: this.visit });
  }

  reset(place: Place | null = null): void {
    if (this.trial) return this.trial.retry();
    this.arrange(place ? placed(this.setup, place) : this.setup);
  }

  /** The other fighter stays where it now stands. */
  drag(player: Player, to: { x: number; z: number }): void {
    const other = opponentOf(player);
    this.arrange(dragged(dragged(this.setup, other, this.playback.scene.fighters[other]), player, to));
  }

  place({ x, z }: { x: number; z: number }): void {
    if (this.placing === null) return;
    const object = { id: this.placing, x: Math.round(x), y: 0, z: Math.round(z) };
    this.arrange({ ...this.setup, objects: [...this.setup.objects, object] });
  }

  /** Changes who is playing, in the player's own room. A character of another game brings that game's room. */
  async pick(ids: Pair<string | undefined>): Promise<void> {
    const entries = ids.flatMap((id) => (id === undefined ? [] : requireEntry(id)));
    if (entries.some(({ ruleset }) => ruleset !== entries[0].ruleset)) {
      throw new InputError(`${entries[0].name} and ${entries[1].name} are from different games.`);
    }
    const wishes = bothPlayers((player) => [ids[player], this.characters[player].data.id]);
    await this.enterOwn(ownSetup(this.saved, entries[0].ruleset, wishes));
  }

  async leaveVisit(): Promise<void> {
    if (this.own) this.resume(this.own);
    else await this.enterOwn(lastSetup(this.saved));
  }

  /** Shows a link or a scenario, paused. Nothing stored changes. */
  receive(replay: OpenedReplay, source: string): void {
    this.rival.stopRecording();
    this.playback.paused = true;
    const home = { setup: replay.take.setup, visit: new Visit(source, replay) };
    this.#enter(home, replay.take, replay.tick, { markup: markupOf(replay) });
  }

  /** Starts a trial for the present characters. Throws `InputError` if it cannot be done from the setup. */
  async startTrial(trial: Trial, setup: Setup = this.setup): Promise<void> {
    const request = ++this.#requests;
    const run = await (await import('./combos')).TrialRun.prepare(this, trial, setup);
    if (request !== this.#requests) return;
    this.#trial = run;
    this.playback.paused = false;
    run.retry();
  }

  /** Plays a take of the present characters. A reset returns to the room as it was. */
  demonstrate(take: Take, series?: Series): void {
    this.rival.stopRecording();
    this.#enter(this.#home, take, 0, { series });
    if (!series) this.showings++;
    this.playback.paused = false;
  }

  /** Goes back to a situation, playing or paused as the room is now. */
  resume(situation: Omit<RoomSituation, 'scene'>): void {
    this.#requests++;
    this.rival.stopRecording();
    this.#enter(situation.home, situation.take, situation.tick, situation);
  }

  /** With a choice of sides, it also ends a second person's turn. */
  takeOver(takeover?: Takeover): void {
    if (takeover) {
      this.rival.stopRecording();
      this.switches.set('secondPerson', false);
      this.rival.brief();
    }
    this.playback.takeOver(takeover);
  }

  /** What keeps the take through a reload. The first call starts it. */
  keeper(): Promise<Keeper> {
    return (this.#keeper ??= import('./keeping').then(({ Keeper }) => Keeper.start(this)));
  }

  /** Stays on the same tick of the same inputs, with each character in the version that `newer` gives. */
  recast(newer: (character: Character) => Character): void {
    const castOf = ({ characters }: Setup) => bothPlayers((player) => newer(characters[player]));
    const played = this.playback.timeline.setup;
    this.playback.change((session) => session.recast(castOf(played)));
    const replayed = this.playback.timeline.setup;
    const setup = played === this.setup ? replayed : recast(this.setup, castOf(this.setup));
    this.#home = { ...this.#home, setup };
    this.#homes.set(replayed, this.#home);
  }

  travel(way: 'undo' | 'redo'): void {
    this.#interrupted = this.own;
    this.playback.change((session) => session[way]());
    const { timeline, tick } = this.playback;
    this.#settle(this.#homes.get(timeline.setup)!);
    // Play would leave a full take again on the next tick.
    if (tick >= longestTake(timeline.ruleset.tickRate)) this.playback.paused = true;
  }

  /** Starts a take in the player's own room. Resolves to false if something else was asked for meanwhile. */
  async enterOwn(loading: Promise<Setup>): Promise<boolean> {
    const request = ++this.#requests;
    const setup = await loading;
    if (request !== this.#requests) return false;
    this.rival.stopRecording();
    this.#enter({ setup, visit: null });
    return true;
  }

  #enter(home: Home, take: Take = emptyTake(home.setup), tick = 0, rest?: Opening<Markup>): void {
    this.#interrupted = this.own;
    this.notes.finish(null);
    this.#homes.set(take.setup, home);
    this.#settle(home);
    this.rival.brief();
    this.playback.change((session) => session.open(take, tick, rest));
  }

  #settle(home: Home): void {
    const { setup, visit } = home;
    const isNew = setup !== this.setup;
    this.#home = home;
    this.placing = null;
    if (visit || !isNew) return;
    const arrangement = arrangementOf(setup);
    this.saved.arrangements.set(arrangement.ruleset, arrangement);
    this.saved.choices.set('game', arrangement.ruleset);
  }
}
