export const BEATS_A_MINUTE = 116;
export const EIGHTHS_A_BAR = 8;

/** Each chord's bass note, then the three notes that the harmony holds. */
export const CHORDS = {
  Dm: "D2 A3 D4 F4",
  Bb: "Bb1 Bb3 D4 F4",
  F: "F2 A3 C4 F4",
  C: "C2 G3 C4 E4",
  Gm: "G2 Bb3 D4 G4",
  A: "A1 A3 C#4 E4",
  Am: "A1 A3 C4 E4",
  D: "D2 A3 D4 F#4",
};

/** A chord and its tune. `D5:3` is a note three eighths long, `-` a rest; no number is one eighth. */
export type Bar = readonly [chord: keyof typeof CHORDS, tune: string];

export interface Section {
  bars: readonly Bar[];
  /** In the tune's notation, where `R` is the chord's root, `5` its fifth and `8` its octave. */
  bass: string;
  /** One character a sixteenth: `x` is a stroke and `o` a soft one. */
  drums: { kick: string; snare: string; hat: string };
  /** Places in the chord, one a sixteenth; 3 to 5 are an octave up. */
  arpeggio: string;
  /** Opens with a cymbal. */
  crash?: true;
  /** Its last bar has a drum fill. */
  fill?: true;
  /** A second voice follows the tune from below. */
  duet?: true;
}

/** In D minor. Its 3 + 3 + 2 step is answered each time by a falling line. */
const MARCH: readonly Bar[] = [
  ["Dm", "D5:3 A4:3 D5 E5"],
  ["Bb", "F5:3 E5 D5:2 Bb4:2"],
  ["F", "C5:3 A4:3 C5 F5"],
  ["C", "E5:3 D5 C5:2 G4 A4"],
  ["Dm", "D5:3 A4:3 D5 E5"],
  ["Bb", "F5:3 G5 F5:2 D5:2"],
  ["Gm", "G5:3 F5 D5:2 Bb4:2"],
  ["A", "C#5:2 E5:2 A5:3 -"],
];

/** One phrase three times, a step lower each time, and then the highest note so far, in F major. */
const BRIDGE: readonly Bar[] = [
  ["Bb", "- F5 F5 G5 Bb5:3 A5"],
  ["C", "G5:4 E5:2 C5:2"],
  ["Am", "- E5 E5 F5 A5:3 G5"],
  ["Dm", "F5:4 D5:2 A4:2"],
  ["Gm", "- D5 D5 E5 G5:3 F5"],
  ["C", "E5:2 G5:2 C6:3 Bb5"],
  ["F", "A5:3 G5 F5:2 A5:2"],
  ["A", "E5:4 C#5:2 A4:2"],
];

const FULL_BAND = {
  bass: "R R 8 R R 8 5 8",
  drums: { kick: "x...x...x...x...", snare: "....x.......x..o", hat: "o.xoo.xoo.xoo.xo" },
  arpeggio: "0123432101234543",
  fill: true,
  duet: true,
} as const;

export const FILL = "....x...x.oox.xx";

export const SECTIONS: readonly Section[] = [
  {
    bars: [
      ["Dm", "-:8"],
      ["A", "-:6 A4 C#5"],
    ],
    bass: "R:8",
    drums: { kick: "x.......x.......", snare: "", hat: "..o...o...o...o." },
    arpeggio: "0.1.2.3.4.3.2.1.",
    fill: true,
  },
  {
    bars: MARCH,
    bass: "R:3 R:3 5:2",
    drums: { kick: "x.....x.x.......", snare: "....x.......x...", hat: "x.o.x.o.x.o.x.o." },
    arpeggio: "0.2.3.0.2.3.1.2.",
    crash: true,
  },
  {
    bars: BRIDGE,
    bass: "R:6 5:2",
    drums: { kick: "x.........o.....", snare: "........o.......", hat: "o...o...o...o..." },
    arpeggio: "0123.1234.2345.3",
    fill: true,
  },
  { ...FULL_BAND, bars: MARCH, crash: true },
  {
    ...FULL_BAND,
    bars: [
      ["Bb", "F5:3 D5:3 F5 Bb5"],
      ["C", "G5:3 E5:3 G5 C6"],
    ],
  },
  {
    bars: [["D", "D6:8"]],
    bass: "R:8",
    drums: { kick: "x", snare: "", hat: "" },
    arpeggio: "012345",
    crash: true,
    duet: true,
  },
];
