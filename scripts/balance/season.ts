import { seededRandom } from "../../src/computer/random.ts";
import { bestFirst } from "../../src/computer/ranking.ts";
import { type Habit, type Played, simulate } from "../../src/computer/simulate.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { asRules, type Settings, WEEKDAYS } from "../../src/game/settings.ts";
import { leaderboard, NEW_SEASON, type Standing } from "../../src/game/state.ts";
import { DAY, MAX_NUMBER } from "../../src/game/vocabulary.ts";
import { type PACES, type Preset, ruleSet, startingRules } from "../../src/season/presets.ts";

export const END = CLOCK_START + 28 * DAY;

export const RULES = { original: ruleSet("original", true), fair: ruleSet("fair", true) };

/** Makes one player's habit for one season, so that it may remember. */
export type Strategy = () => Partial<Habit>;

/** Groups of players: how many, and how they play. */
export type Field = readonly (readonly [number, Strategy])[];

export interface Setup {
  field: Field;
  settings: Partial<Settings>;
  pace?: keyof typeof PACES;
}

export interface Result extends Standing {
  /** The index of the player's group in the field. */
  group: number;
  /** Whether they were ever out, even if they joined again. */
  knockedOut: boolean;
}

/** Plays 28 days as `/season start` would set them up. The seed also deals the blocks and picks the day of the boost. */
export function playSeason(
  { field, settings, pace = "daily" }: Setup,
  seed: number,
  watch?: (played: Played) => void,
): Result[] {
  const members = field.flatMap(([count, strategy], group) =>
    Array.from({ length: count }, () => ({ group, strategy })),
  );
  const dealt = bestFirst(members, seededRandom(-seed));
  const preset: Preset = { pace, features: "standard", timezone: "UTC", players: dealt.length };
  const changed = asRules({ "boost.day": WEEKDAYS[seed % WEEKDAYS.length], ...settings });
  const season = simulate({
    players: dealt.length,
    remixes: MAX_NUMBER,
    endsAt: END,
    seed,
    rules: [...startingRules(preset), ...changed],
    habitOf: (index) => dealt[index]?.strategy() ?? {},
  });

  const knockedOut = new Set<string>();
  let final = NEW_SEASON;
  for (const played of season) {
    for (const event of played.events) if (event.type === "eliminated") knockedOut.add(event.player);
    watch?.(played);
    final = played.state;
  }
  return leaderboard(final).map((standing) => ({
    ...standing,
    group: dealt[final.players.findIndex(({ id }) => id === standing.id)]?.group ?? 0,
    knockedOut: knockedOut.has(standing.id),
  }));
}

/** The first group's mean size over the second's. */
export function landRatio(results: readonly Result[]): number {
  const meanSize = (group: number): number => {
    const sizes = results.filter((result) => result.group === group).map(({ size }) => size);
    return sizes.reduce((sum, size) => sum + size, 0) / sizes.length;
  };
  return meanSize(0) / meanSize(1);
}
