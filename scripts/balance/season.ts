import { seededRandom } from "../../src/computer/random.ts";
import { bestFirst } from "../../src/computer/ranking.ts";
import { type Habit, simulate } from "../../src/computer/simulate.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { asRules, type Settings, WEEKDAYS } from "../../src/game/settings.ts";
import { leaderboard, NEW_SEASON, type Standing } from "../../src/game/state.ts";
import { DAY, MAX_NUMBER } from "../../src/game/vocabulary.ts";
import { type Preset, startingRules } from "../../src/season/presets.ts";

export const END = CLOCK_START + 28 * DAY;

/** The computer players were tuned on seeds below this. */
export const FIRST_SEED = 10_001;

/** The chance that a player offers a truce at a visit, where there are any. */
const OFFERS = 0.3;

/** Makes one player's habit for one season, so that it may remember. */
export type Strategy = () => Partial<Habit>;

/** Groups of players: how many, and how they play. */
export type Field = readonly (readonly [number, Strategy])[];

export interface Setup {
  field: Field;
  settings: Partial<Settings>;
}

export interface Result extends Standing {
  /** The index of the player's group in the field. */
  group: number;
}

/** Plays 28 days as `/season start` would set them up. The seed also deals the blocks and picks the day of the boost. */
export function playSeason({ field, settings }: Setup, seed: number): Result[] {
  const members = field.flatMap(([count, strategy], group) =>
    Array.from({ length: count }, () => ({ group, strategy })),
  );
  const dealt = bestFirst(members, seededRandom(-seed));
  const preset: Preset = { pace: "daily", features: "standard", timezone: "UTC", players: dealt.length };
  const changed = asRules({ "boost.day": WEEKDAYS[seed % WEEKDAYS.length], ...settings });
  const season = simulate({
    players: dealt.length,
    remixes: MAX_NUMBER,
    endsAt: END,
    seed,
    rules: [...startingRules(preset), ...changed],
    habitOf: (index) => ({ offers: settings["truce.hours"] ? OFFERS : 0, ...dealt[index]?.strategy() }),
  });

  let final = NEW_SEASON;
  for (const { state } of season) final = state;
  return leaderboard(final).map((standing) => ({
    ...standing,
    group: dealt[final.players.findIndex(({ id }) => id === standing.id)]?.group ?? 0,
  }));
}
