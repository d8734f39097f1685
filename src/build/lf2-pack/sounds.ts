import { roll } from '../../lib/game/random';

const RATE = 11_025;
const WAV_HEADER_BYTES = 44;

/** Filtered noise and a gliding tone, under one envelope. */
interface Recipe {
  seconds: number;
  /** The share of the sound that it takes to reach full volume. */
  attack: number;
  noise: number;
  /** From 0, a rumble, to 1, a hiss; at the start and at the end. */
  brightness: [number, number];
  tone: number;
  hertz: [number, number];
}

export const SOUNDS = {
  swish: { seconds: 0.14, attack: 0.4, noise: 0.5, brightness: [0.15, 0.6], tone: 0, hertz: [0, 0] },
  step: { seconds: 0.07, attack: 0.05, noise: 0.4, brightness: [0.2, 0.05], tone: 0.2, hertz: [130, 70] },
  flame: { seconds: 0.45, attack: 0.15, noise: 1.3, brightness: [0.35, 0.04], tone: 0.15, hertz: [110, 55] },
  frost: { seconds: 0.35, attack: 0.03, noise: 0.12, brightness: [1, 0.8], tone: 0.25, hertz: [1900, 2900] },
  shatter: { seconds: 0.3, attack: 0.01, noise: 0.5, brightness: [1, 0.5], tone: 0.15, hertz: [3100, 1500] },
  knock: { seconds: 0.11, attack: 0.02, noise: 0.25, brightness: [0.6, 0.1], tone: 0.55, hertz: [380, 210] },
  gulp: { seconds: 0.13, attack: 0.3, noise: 0, brightness: [0, 0], tone: 0.4, hertz: [170, 430] },
} satisfies Record<string, Recipe>;

export type SoundName = keyof typeof SOUNDS;

function samplesOf({ seconds, attack, noise, brightness, tone, hertz }: Recipe): number[] {
  const count = Math.round(seconds * RATE);
  const dice = { dice: count };
  let filtered = 0;
  let phase = 0;
  return Array.from({ length: count }, (_, index) => {
    const time = index / count;
    const along = ([from, to]: [number, number]): number => from + (to - from) * time;
    filtered += (roll(dice, 2001) / 1000 - 1 - filtered) * along(brightness);
    phase += (2 * Math.PI * along(hertz)) / RATE;
    const volume = time < attack ? time / attack : ((1 - time) / (1 - attack)) ** 2;
    return Math.tanh(volume * (noise * filtered + tone * Math.sin(phase)));
  });
}

/** Mono 16-bit PCM. */
export function wavOf(recipe: Recipe): Buffer {
  const samples = samplesOf(recipe);
  const wav = Buffer.alloc(WAV_HEADER_BYTES + 2 * samples.length);
  wav.write('RIFF', 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write('WAVEfmt ', 8);
  wav.writeUInt32LE(16, 16); // length of the format chunk
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(2 * RATE, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write('data', 36);
  wav.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) =>
    wav.writeInt16LE(Math.round(sample * 0x7fff), WAV_HEADER_BYTES + 2 * index),
  );
  return wav;
}
