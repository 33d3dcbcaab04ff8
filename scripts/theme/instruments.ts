import { seededRandom } from "../../src/computer/random.ts";

export const SAMPLE_RATE = 44_100;

const TURN = 2 * Math.PI;
const random = seededRandom(1);

interface Voice {
  /** The strength of each harmonic. Summing sines leaves nothing above the sample rate to alias. */
  harmonics: number[];
  attack: number;
  release: number;
  /** How fast the note fades, and how much faster each higher harmonic does, per second. */
  fade: number;
  dulling: number;
  /** In parts of the frequency. It sets in late, as a singer's does. */
  vibrato?: number;
}

export const LEAD: Voice = {
  harmonics: [1, 0.3, 0.42, 0.12, 0.2, 0.05, 0.09, 0.02, 0.04],
  attack: 0.012,
  release: 0.09,
  fade: 0.5,
  dulling: 0.35,
  vibrato: 0.005,
};

export const PLUCK: Voice = {
  harmonics: [1, 0.5, 0.3, 0.25, 0.1, 0.08],
  attack: 0.003,
  release: 0.25,
  fade: 7,
  dulling: 5,
};

export const PAD: Voice = {
  harmonics: [1, 0.45, 0.25, 0.14, 0.07],
  attack: 0.18,
  release: 0.35,
  fade: 0.15,
  dulling: 0,
};

/** Rich in harmonics, since a phone's speaker can't play its lowest. */
export const BASS: Voice = {
  harmonics: [1, 0.75, 0.5, 0.32, 0.22, 0.14, 0.09, 0.05],
  attack: 0.006,
  release: 0.04,
  fade: 0.9,
  dulling: 0.9,
};

/** `pitch` is a MIDI note number, where 69 is 440 Hz. */
export function tone(voice: Voice, pitch: number, seconds: number): Float32Array {
  const { harmonics, attack, release, fade, dulling, vibrato = 0 } = voice;
  const frequency = 440 * 2 ** ((pitch - 69) / 12);
  let phase = 0;
  return sound(seconds + release, attack, release, (time) => {
    phase +=
      (TURN * frequency * (1 + vibrato * Math.min(1, time * 2) ** 2 * Math.sin(TURN * 5.5 * time))) /
      SAMPLE_RATE;
    const duller = Math.exp(-dulling * time);
    const wave = harmonics.reduceRight(
      (sum, strength, index) => sum * duller + strength * Math.sin((index + 1) * phase),
      0,
    );
    return wave * Math.exp(-fade * time);
  });
}

export const DRUMS = {
  // A sine whose pitch falls fast from 170 Hz to 50.
  kick: () =>
    sound(
      0.28,
      0.001,
      0.05,
      (time) => Math.sin(TURN * (50 * time + 4 * (1 - Math.exp(-30 * time)))) * Math.exp(-11 * time),
    ),
  snare() {
    const rattle = noise(0.55);
    return sound(
      0.22,
      0.001,
      0.04,
      (time) =>
        1.6 * rattle() * Math.exp(-20 * time) + 0.6 * Math.sin(TURN * 190 * time) * Math.exp(-28 * time),
    );
  },
  hat: () => cymbal(0.08, 60),
  crash: () => cymbal(2.2, 2.4),
} satisfies Record<string, () => Float32Array>;

function cymbal(seconds: number, fade: number): Float32Array {
  const hiss = noise(0.9);
  return sound(seconds, 0.001, seconds / 4, (time) => hiss() * Math.exp(-fade * time));
}

/** Noise without its rumble. `brightness` runs from 0 to 1. */
function noise(brightness: number): () => number {
  let [high, low] = [0, 0];
  return () => {
    high += brightness * (2 * random() - 1 - high);
    low += (brightness / 2) * (high - low);
    return high - low;
  };
}

/** Ramps in and out, because a sound that starts or stops at once clicks. */
function sound(
  seconds: number,
  attack: number,
  release: number,
  wave: (time: number) => number,
): Float32Array {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE)).map((_, index) => {
    const time = index / SAMPLE_RATE;
    return wave(time) * Math.min(1, time / attack, (seconds - time) / release);
  });
}
