import { SAMPLE_RATE } from "./instruments.ts";

/** −2 dB, which leaves room for the overshoot that MP3 coding adds. */
const PEAK = 0.79;
const FADE_SECONDS = 1.5;

/** Seconds between the echoes that make up the room. They differ by side, which gives it width. */
const ROOM = [
  [0.0437, 0.0593, 0.0719, 0.0971, 0.1277],
  [0.0467, 0.0557, 0.0773, 0.0919, 0.1361],
];
const REVERB_SECONDS = 1.6;

export interface Placement {
  level: number;
  /** From −1, left, to 1, right. */
  pan: number;
  /** The share that is sent into the room. */
  reverb: number;
}

export class Mix {
  readonly #sides: { dry: Float32Array; wet: Float32Array }[];

  constructor(seconds: number) {
    const silence = (): Float32Array => new Float32Array(Math.round(seconds * SAMPLE_RATE));
    this.#sides = ROOM.map(() => ({ dry: silence(), wet: silence() }));
  }

  add(sound: Float32Array, seconds: number, { level, pan, reverb }: Placement): void {
    const start = Math.round(seconds * SAMPLE_RATE);
    const angle = ((pan + 1) * Math.PI) / 4;
    this.#sides.forEach(({ dry, wet }, side) => {
      const gain = level * (side === 0 ? Math.cos(angle) : Math.sin(angle));
      addInto(dry, sound, start, gain);
      addInto(wet, sound, start, gain * reverb);
    });
  }

  /** The left and right channels. */
  master(): Float32Array[] {
    const channels = this.#sides.map(({ dry, wet }, side) => {
      const channel = dry.slice();
      for (const gap of ROOM[side] ?? []) addInto(channel, echoes(wet, gap), 0, 0.4);
      return channel;
    });
    const peak = Math.max(
      ...channels.map((channel) => channel.reduce((most, each) => Math.max(most, Math.abs(each)), 0)),
    );
    return channels.map((channel) =>
      channel.map((sample, index) => {
        const fade = Math.min(1, (channel.length - 1 - index) / (FADE_SECONDS * SAMPLE_RATE));
        return (sample / peak) * PEAK * fade;
      }),
    );
  }
}

function addInto(target: Float32Array, sound: Float32Array, start: number, gain: number): void {
  const window = target.subarray(start, start + sound.length);
  window.set(window.map((sample, index) => sample + gain * (sound[index] ?? 0)));
}

/** Each echo is quieter and duller than the last. */
function echoes(input: Float32Array, gapSeconds: number): Float32Array {
  const gap = Math.round(gapSeconds * SAMPLE_RATE);
  const feedback = 0.001 ** (gapSeconds / REVERB_SECONDS);
  const output = new Float32Array(input.length);
  let dulled = 0;
  for (let index = gap; index < input.length; index++) {
    dulled += 0.45 * ((input[index - gap] ?? 0) + (output[index - gap] ?? 0) - dulled);
    output[index] = feedback * dulled;
  }
  return output;
}
