import { POWERUP_RULES, POWERUPS, type Powerup } from "./powerups/index.ts";
import { readTimeZone } from "./time-zone.ts";
import { MAX_NUMBER } from "./vocabulary.ts";

export const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"] as const;
type Weekday = (typeof WEEKDAYS)[number];

const DAY_NAMES = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

type Range = { min: number; max: number } | "switch" | "weekday" | "zone";

interface Setting<Value> {
  initial: Value;
  range: Range;
  /** Takes the value as people type it; undefined if it is out of range. */
  read(text: string): Value | undefined;
}

function whole(initial: number, min = 0, max = MAX_NUMBER): Setting<number> {
  const read = (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
  return { initial, range: { min, max }, read };
}

function toggle(initial: boolean): Setting<boolean> {
  const read = (text: string): boolean | undefined =>
    /^(on|yes|true)$/i.test(text) ? true : /^(off|no|false)$/i.test(text) ? false : undefined;
  return { initial, range: "switch", read };
}

function readWeekday(text: string): Weekday | undefined {
  if (text.length < 3) return undefined;
  return WEEKDAYS[DAY_NAMES.findIndex((name) => name.startsWith(text.toLowerCase()))];
}

/** A setting for each kind of powerup, such as `price.boom`. */
function perKind<Group extends "price" | "unlock">(
  group: Group,
): Record<`${Group}.${Powerup}`, Setting<number>> {
  const entries = POWERUPS.map((kind) => [`${group}.${kind}`, whole(POWERUP_RULES[kind][group] ?? 0)]);
  return Object.fromEntries(entries);
}

export const SETTINGS = {
  columns: whole(6, 1, 24),
  rows: whole(4, 1, 24),
  lane: whole(2, 0, 4),
  expand: toggle(true),
  alternate: toggle(true),
  rejoin: toggle(false),
  turns: whole(2, 1, 10),
  "boost.turns": whole(3, 1, 10),
  "boost.day": { initial: "sat", range: "weekday", read: readWeekday } as Setting<Weekday>,
  "boost.hour": whole(0, 0, 23),
  "boost.hours": whole(24, 0, 167),
  timezone: { initial: "UTC", range: "zone", read: readTimeZone } as Setting<string>,
  cooldown: whole(0, 0, 10_080),
  bank: whole(1, 1, 100),
  stall: whole(12, 0, 720),
  "freeze.remixes": whole(3, 1, 100),
  "freeze.hours": whole(0, 0, 168),
  mercy: whole(0),
  reload: whole(0, 0, 720),
  calm: toggle(false),
  "calm.hours": whole(0, 0, 720),
  "truce.hours": whole(0, 0, 720),
  rounds: whole(0, 0, 100),
  startPoints: whole(0),
  maxGain: whole(9),
  "bolt.reach": whole(0),
  openAt: whole(0),
  endAt: whole(0),
  ...perKind("price"),
  "unlock.defense": whole(0),
  "unlock.shop": whole(0),
  ...perKind("unlock"),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { readonly [Name in SettingName]: (typeof SETTINGS)[Name]["initial"] };

/** A setting with a value from its range. */
export interface Rule {
  name: SettingName;
  value: Settings[SettingName];
}

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].initial]),
) as Settings;

export function asRules(settings: Partial<Settings>): Rule[] {
  return Object.entries(settings).map(([name, value]) => ({ name, value }) as Rule);
}

export function findSetting(typed: string): SettingName | undefined {
  const wanted = typed.toLowerCase();
  return SETTING_NAMES.find((name) => name.toLowerCase() === wanted);
}

export function writeValue(value: Rule["value"]): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}
