import type { Impact } from '../stage/impact';

/** A tone that falls in pitch under a burst of filtered noise. Frequencies are in hertz. */
interface Recipe {
  wave: OscillatorType;
  from: number;
  to: number;
  toneLevel: number;
  noisePitch: number;
  noiseLevel: number;
  seconds: number;
}

const RECIPES: Record<Impact, Recipe> = {
  hit: { wave: 'sine', from: 210, to: 55, toneLevel: 0.9, noisePitch: 1300, noiseLevel: 0.9, seconds: 0.16 },
  block: {
    wave: 'square',
    from: 620,
    to: 380,
    toneLevel: 0.12,
    noisePitch: 4200,
    noiseLevel: 0.5,
    seconds: 0.08,
  },
  counter: {
    wave: 'sawtooth',
    from: 480,
    to: 45,
    toneLevel: 0.5,
    noisePitch: 2200,
    noiseLevel: 1,
    seconds: 0.3,
  },
};

/** An exponential ramp cannot reach 0. */
const SILENCE = 0.001;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

const NOISE_SECONDS = Math.max(...Object.values(RECIPES).map(({ seconds }) => seconds));

function noise(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noises.has(context)) {
    const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * NOISE_SECONDS), context.sampleRate);
    buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer: noises.get(context) });
}

export function playImpact(impact: Impact, output: AudioNode): void {
  const { wave, from, to, toneLevel, noisePitch, noiseLevel, seconds } = RECIPES[impact];
  const { context } = output;
  const [start, end] = [context.currentTime, context.currentTime + seconds];

  function fading(level: number): GainNode {
    const node = new GainNode(context);
    node.gain.setValueAtTime(level, start).exponentialRampToValueAtTime(SILENCE, end);
    node.connect(output);
    return node;
  }

  const tone = new OscillatorNode(context, { type: wave });
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  tone.connect(fading(toneLevel));
  const burst = noise(context);
  burst
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: noisePitch }))
    .connect(fading(noiseLevel));
  for (const source of [tone, burst]) {
    source.start(start);
    source.stop(end);
  }
}
