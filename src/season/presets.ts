import { grownLayout, type Layout, nextGrowth } from "../game/board.ts";
import type { Feature } from "../game/refusal.ts";
import { asRules, DEFAULT_SETTINGS, type Rule, type SettingName, type Settings } from "../game/settings.ts";

const { cooldown, bank, alternate } = DEFAULT_SETTINGS;

export const PACES = {
  daily: { cooldown: 480, bank: 3, alternate: false },
  hourly: { cooldown: 60, bank: 6, alternate: false },
  free: { cooldown, bank, alternate },
} satisfies Record<string, Partial<Settings>>;

/** When each feature unlocks, in remixes for each expected player. */
export const FEATURE_PLANS = {
  standard: { bolt: 25, nuke: 25 },
  everything: { bolt: 0, nuke: 0 },
  gradual: {
    defense: 3,
    boom: 6,
    freeze: 6,
    drill: 6,
    block: 6,
    shop: 9,
    charge: 15,
    burst: 15,
    bolt: 25,
    nuke: 25,
  },
} satisfies Record<string, Partial<Record<Feature, number>>>;

export const RULE_SETS = ["fair", "original"] as const;
type RuleSet = (typeof RULE_SETS)[number];

const FAIR = {
  "bolt.reach": 12,
  reload: 48,
  mercy: 18,
  "freeze.hours": 8,
  rejoin: true,
  "truce.hours": 72,
  "calm.hours": 48,
};

export function ruleSet(name: RuleSet, hasEndDate: boolean): Partial<Settings> {
  // Mercy blocks conquest, which is how a season without an end date ends.
  if (name === "fair") return hasEndDate ? FAIR : { ...FAIR, mercy: 0 };
  const names = Object.keys(FAIR) as SettingName[];
  return Object.fromEntries(names.map((each) => [each, DEFAULT_SETTINGS[each]]));
}

export interface Preset {
  pace: keyof typeof PACES;
  features: keyof typeof FEATURE_PLANS;
  timezone: string;
  players: number;
  rules?: RuleSet;
}

/** Growth from 2×1 stops at 228 blocks; this has all 240. */
const LARGEST: Layout = { columns: 20, rows: 12, lane: DEFAULT_SETTINGS.lane };

/** The first board with a block for everyone on the way from 2×1. */
export function layoutFor(players: number, layout: Layout = { ...LARGEST, columns: 2, rows: 1 }): Layout {
  if (layout.columns * layout.rows >= players) return layout;
  const growth = nextGrowth(layout);
  return growth ? layoutFor(players, grownLayout(layout, growth)) : LARGEST;
}

/** The `! rule` lines at the head of a season's record: only those that differ from the defaults. */
export function startingRules(preset: Preset, hasEndDate = true): Rule[] {
  const { pace, features, timezone, players, rules = "original" } = preset;
  const { columns, rows } = layoutFor(players);
  const unlocks = Object.entries(FEATURE_PLANS[features]).map(([feature, each]) => [
    `unlock.${feature}`,
    each * players,
  ]);
  const chosen = {
    columns,
    rows,
    ...PACES[pace],
    timezone,
    ...Object.fromEntries(unlocks),
    ...ruleSet(rules, hasEndDate),
  };
  return asRules(chosen).filter(({ name, value }) => value !== DEFAULT_SETTINGS[name]);
}
