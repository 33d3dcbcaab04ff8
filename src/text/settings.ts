import { SETTINGS, type SettingName, type Settings } from "../game/settings.ts";
import { count } from "./format.ts";

const MEANINGS: Partial<Record<SettingName, string>> = {
  columns: "blocks across, before the first join",
  rows: "blocks down, before the first join",
  lane: "free tiles between blocks, before the first join",
  expand: "the board grows when its last block is taken",
  alternate: "nobody remixes twice in a row",
  rejoin: "a player who lost all their land may join again",
  turns: "turns in a remix",
  "boost.turns": "turns during the weekly boost",
  "boost.day": "the day the boost starts",
  "boost.hour": "the hour the boost starts",
  "boost.hours": "hours the boost lasts; 0 is no boost",
  timezone: "the clock of the boost, the digest and the recap",
  cooldown: "minutes to earn a remix; 0 is no wait",
  bank: "remixes a player can save up",
  stall: "quiet hours after which nobody waits for others; 0 is never",
  "freeze.remixes": "remixes a freeze lasts",
  maxGain: "most points for one move; 0 is no cap",
  "bolt.reach": "most tiles a bolt hits; 0 is no cap",
  openAt: "the remix after which sealed blocks open; 0 is never",
  endAt: "the remix that ends the season; 0 is never",
};

export function settingMeaning(name: SettingName): string {
  const [group, subject] = name.split(".");
  return (
    MEANINGS[name] ?? (group === "price" ? `points for a ${subject}` : `the first remix with ${subject}`)
  );
}

export function settingRange(name: SettingName): string {
  const { range } = SETTINGS[name];
  if (range === "switch") return "on or off";
  if (range === "weekday") return "a day of the week, such as Saturday";
  if (range === "zone") return "a time zone, such as Europe/Berlin or UTC";
  return `a whole number from ${range.min} to ${range.max.toLocaleString("en-US")}`;
}

export function describePace({ cooldown, bank, alternate }: Settings): string {
  if (cooldown === 0) return alternate ? "remix at any time, but never twice in a row" : "remix at any time";
  const gap = cooldown % 60 === 0 ? count(cooldown / 60, "hour") : count(cooldown, "minute");
  const saving = bank > 1 ? `, saving up to ${bank}` : "";
  return `one remix every ${gap.replace(/^1 /, "")}${saving}${alternate ? ", never twice in a row" : ""}`;
}
