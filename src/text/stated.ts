import { POWERUPS } from "../game/powerups/index.ts";
import { FEATURES } from "../game/refusal.ts";
import type { Rule, SettingName } from "../game/settings.ts";
import { say, type Text } from "../language/text.ts";
import { powerupFacts, reloadingKinds } from "./powerups.ts";
import { featureName } from "./refusals.ts";

type GeneralSetting = Exclude<SettingName, `${"price" | "unlock"}.${string}`>;

/** A rule as a sentence, with no name of a setting in it. */
export function stateRule({ name, value }: Rule): Text {
  const n = typeof value === "number" ? value : 0;
  const priced = POWERUPS.find((kind) => name === `price.${kind}`);
  if (priced) return say("stated.price", { ...powerupFacts(priced), n });
  const locked = FEATURES.find((feature) => name === `unlock.${feature}`);
  if (locked) return say("stated.unlock", { feature: featureName(locked), n: Math.max(0, n - 1) });
  const facts = { n, on: value === true, value: String(value), reloading: reloadingKinds() };
  return say(`stated.${name as GeneralSetting}`, facts);
}
