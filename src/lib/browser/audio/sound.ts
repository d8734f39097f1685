import type { Scene } from '../../game/scene';
import { between } from '../../lab/events';
import type { Timeline } from '../../lab/timeline';
import { roster, type Art } from '../library';
import { impactOf } from '../stage/impact';
import { playImpact } from './synth';

const VOLUME = 0.35;

/** A file that takes longer than this to arrive has missed its moment, and is heard from the next time. */
const LATEST_START_SECONDS = 0.15;

interface Speaker {
  context: AudioContext;
  output: GainNode;
}

function openSpeaker(): Speaker {
  const context = new AudioContext();
  const output = new GainNode(context, { gain: VOLUME });
  output.connect(context.destination);
  return { context, output };
}

/** What a tick sounds like. It only reads the game. */
export class Sound {
  muted = false;

  #speaker: Speaker | null = null;
  readonly #files = new WeakMap<Art, Map<string, Promise<AudioBuffer | undefined>>>();

  /** Waits for the gesture that browsers want before any sound. Returns the way to stop. */
  attach(): () => void {
    const listening = new AbortController();
    const onGesture = (): void => {
      this.#speaker ??= openSpeaker();
      void this.#speaker.context.resume();
    };
    for (const type of ['keydown', 'pointerup']) {
      window.addEventListener(type, onGesture, { capture: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      void this.#speaker?.context.close();
      this.#speaker = null;
    };
  }

  /** Call it for ticks that are played forward, and not for seeks. */
  playTick(timeline: Timeline, tick: number, scene: Scene): void {
    if (this.muted || this.#speaker?.context.state !== 'running') return;
    const { output } = this.#speaker;
    for (const impact of new Set(between(timeline.hits, tick, tick).map(impactOf)))
      playImpact(impact, output);
    // Several objects that start one file together would only make it louder.
    for (const { owner, path } of new Map(scene.sounds.map((sound) => [sound.path, sound])).values()) {
      void this.#playFile(roster.artOf(timeline.setup.characters[owner]), path, output);
    }
  }

  async #playFile(art: Art, path: string, output: AudioNode): Promise<void> {
    const { context } = output;
    const asked = context.currentTime;
    const files = this.#files.get(art) ?? new Map<string, Promise<AudioBuffer | undefined>>();
    this.#files.set(art, files);
    if (!files.has(path)) {
      // A file that cannot be decoded is silent, as a missing one is.
      const decoding = art.sound(path).then((bytes) => bytes && context.decodeAudioData(bytes));
      files.set(
        path,
        decoding.catch(() => undefined),
      );
    }
    const buffer = await files.get(path);
    if (!buffer || context.currentTime - asked > LATEST_START_SECONDS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(output);
    source.start();
  }
}
