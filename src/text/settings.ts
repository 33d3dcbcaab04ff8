import { POWERUPS, type Powerup } from "../game/powerups/index.ts";
import { SETTINGS, type SettingName, type Settings } from "../game/settings.ts";
import { say, type Text } from "../language/text.ts";
import { powerupFacts, reloadingKinds } from "./powerups.ts";

type GeneralSetting = Exclude<SettingName, `${"price" | "unlock"}.${Powerup}`>;

export function settingMeaning(name: SettingName): Text {
  for (const kind of POWERUPS) {
    if (name === `price.${kind}`) return say("settings.powerupPrice", powerupFacts(kind));
    if (name === `unlock.${kind}`) return say("settings.powerupUnlock", powerupFacts(kind));
  }
  return say(`settings.meaning.${name as GeneralSetting}`, { reloading: reloadingKinds() });
}

export function settingRange(name: SettingName): Text {
  const { range } = SETTINGS[name];
  return typeof range === "string" ? say(`settings.range.${range}`) : say("settings.range.number", range);
}

export function describePace({
  cooldown,
  bank,
  alternate,
}: Pick<Settings, "cooldown" | "bank" | "alternate">): Text {
  if (cooldown === 0) return say("settings.pace.free", { alternate });
  return cooldown % 60 === 0
    ? say("settings.pace.hours", { gap: cooldown / 60, bank, alternate })
    : say("settings.pace.minutes", { gap: cooldown, bank, alternate });
}
