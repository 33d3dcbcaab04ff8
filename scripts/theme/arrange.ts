import { BASS, DRUMS, LEAD, PAD, PLUCK, tone } from "./instruments.ts";
import { Mix, type Placement } from "./mix.ts";
import { type Bar, BEATS_A_MINUTE, CHORDS, EIGHTHS_A_BAR, FILL, SECTIONS, type Section } from "./score.ts";

const EIGHTH = 30 / BEATS_A_MINUTE;
const SIXTEENTH = EIGHTH / 2;
const BAR = EIGHTHS_A_BAR * EIGHTH;
const RING_OUT_SECONDS = 2;
const OCTAVE = 12;
const BASS_STEPS: Record<string, number> = { R: 0, 5: 7, 8: OCTAVE };

const STAGE = {
  lead: { level: 0.3, pan: 0, reverb: 0.3 },
  echo: { level: 0.05, pan: 0.7, reverb: 0.5 },
  duet: { level: 0.14, pan: -0.4, reverb: 0.35 },
  pluck: { level: 0.11, pan: 0.45, reverb: 0.4 },
  pad: { level: 0.04, pan: 0.7, reverb: 0.4 },
  bass: { level: 0.26, pan: 0, reverb: 0 },
  kick: { level: 0.5, pan: 0, reverb: 0 },
  snare: { level: 0.34, pan: -0.1, reverb: 0.25 },
  hat: { level: 0.17, pan: -0.4, reverb: 0.1 },
  crash: { level: 0.22, pan: 0.3, reverb: 0.3 },
} satisfies Record<string, Placement>;

interface Note {
  name: string;
  at: number;
  seconds: number;
}

/** Plays the score: the left and right channels. */
export function arrange(): Float32Array[] {
  const bars = SECTIONS.flatMap((section) => section.bars.map((bar, index) => ({ section, bar, index })));
  const mix = new Mix(bars.length * BAR + RING_OUT_SECONDS);
  bars.forEach(({ section, bar, index }, number) => {
    playNotes(mix, number * BAR, section, bar);
    playDrums(mix, number * BAR, section, index);
  });
  return mix.master();
}

function playNotes(mix: Mix, start: number, section: Section, [chordName, tune]: Bar): void {
  const [root = 0, ...chord] = CHORDS[chordName].split(" ").map(pitchOf);
  const twoOctaves = [...chord, ...chord.map((pitch) => pitch + OCTAVE)];

  for (const { name, at, seconds } of readBar(tune, start)) {
    const sound = tone(LEAD, pitchOf(name), seconds * 0.9);
    mix.add(sound, at, STAGE.lead);
    mix.add(sound, at + 3 * SIXTEENTH, STAGE.echo);
    // The nearest note of the chord that is at least a third below.
    const below = twoOctaves.findLast((pitch) => pitch <= pitchOf(name) - 3);
    if (section.duet && below) mix.add(tone(LEAD, below, seconds * 0.9), at, STAGE.duet);
  }
  for (const { name, at, seconds } of readBar(section.bass, start)) {
    mix.add(tone(BASS, root + (BASS_STEPS[name] ?? 0), seconds * 0.85), at, STAGE.bass);
  }
  for (const pitch of chord) {
    // Two copies, slightly out of tune and on opposite sides, sound like an ensemble.
    for (const side of [-1, 1]) {
      mix.add(tone(PAD, pitch + side * 0.06, BAR - 0.1), start, { ...STAGE.pad, pan: side * STAGE.pad.pan });
    }
  }
  [...section.arpeggio].forEach((place, step) => {
    const pitch = twoOctaves[Number(place)];
    if (pitch) mix.add(tone(PLUCK, pitch, EIGHTH), start + step * SIXTEENTH, STAGE.pluck);
  });
}

function playDrums(mix: Mix, start: number, { drums, bars, crash, fill }: Section, index: number): void {
  const patterns = {
    ...drums,
    snare: fill && index === bars.length - 1 ? FILL : drums.snare,
    crash: crash && index === 0 ? "x" : "",
  };
  for (const drum of ["kick", "snare", "hat", "crash"] as const) {
    [...patterns[drum]].forEach((stroke, step) => {
      const level = STAGE[drum].level * (stroke === "o" ? 0.5 : 1);
      if (stroke !== ".") mix.add(DRUMS[drum](), start + step * SIXTEENTH, { ...STAGE[drum], level });
    });
  }
}

function readBar(text: string, start: number): Note[] {
  let eighths = 0;
  const notes = text.split(" ").map((word) => {
    const [name = "", length = "1"] = word.split(":");
    const at = start + eighths * EIGHTH;
    eighths += Number(length);
    return { name, at, seconds: Number(length) * EIGHTH };
  });
  if (eighths !== EIGHTHS_A_BAR) throw new Error(`"${text}" has ${eighths} eighths, not ${EIGHTHS_A_BAR}`);
  return notes.filter(({ name }) => name !== "-");
}

function pitchOf(name: string): number {
  const [, letter, sign, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note such as C#4`);
  const shift = sign === "#" ? 1 : sign === "b" ? -1 : 0;
  return (Number(octave) + 1) * OCTAVE + "C.D.EF.G.A.B".indexOf(letter) + shift;
}
