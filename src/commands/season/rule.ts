import { readRule } from "../../game/record/read-moderator.ts";
import { isRefusal } from "../../game/refusal.ts";
import {
  findSetting,
  SETTING_NAMES,
  SETTINGS,
  type Settings,
  WEEKDAYS,
  writeValue,
} from "../../game/settings.ts";
import type { Choice, Message } from "../../language/message.ts";
import { UserError } from "../../language/user-error.ts";
import { PACES, RULE_SETS, ruleSet } from "../../season/presets.ts";
import { changeRules } from "../../season/rules.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { count, either } from "../../text/format.ts";
import { describePace, settingMeaning, settingRange } from "../../text/settings.ts";
import { explainBadRule } from "../../text/syntax.ts";
import { futureRemix } from "../../text/when.ts";
import { typedValue } from "../../typed/words.ts";
import { suggestTimeZones, typedSettingValue } from "../../typed/zone.ts";
import { moderatedRunningView, namedView } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { matching } from "../plumbing/pages.ts";
import { appendAsModerator, SEASON } from "./moderator.ts";

/** The names that stand for several settings, as in `/season start`. */
const PRESETS = { pace: "daily, hourly or free", rules: "fair or original" };
type PresetName = keyof typeof PRESETS;

function presetNamed(typed: string): PresetName | undefined {
  const name = typedValue(typed).toLowerCase();
  return name === "pace" || name === "rules" ? name : undefined;
}

function presetValues(
  { season, state }: SeasonView,
  name: PresetName,
): { value: string; settings: Partial<Settings>; words: string }[] {
  if (name === "pace") {
    return Object.entries(PACES).map(([value, settings]) => ({
      value,
      settings,
      words: describePace({ ...state.settings, ...settings }),
    }));
  }
  return RULE_SETS.map((value) => {
    const settings = ruleSet(value, season.endsAt !== null);
    return { value, settings, words: describeRuleSet({ ...state.settings, ...settings }) };
  });
}

function describeRuleSet(settings: Settings): string {
  if (!settings.rejoin) return "no limit on bolts, no mercy, and no way back";
  return [
    `bolts reach ${count(settings["bolt.reach"], "tile")}`,
    `bolts and nukes reload for ${count(settings.reload, "hour")}`,
    ...(settings.mercy > 0 ? [`players with ${settings.mercy} tiles or fewer are spared`] : []),
    `a freeze lasts ${count(settings["freeze.hours"], "hour")}`,
    "and whoever is out may rejoin",
  ].join(", ");
}

export function choosePreset(
  tx: Tx,
  { request }: Context,
  view: SeasonView,
  name: PresetName,
  typed: string,
): Message {
  const values = presetValues(view, name);
  const chosen = values.find(({ value }) => value === typedValue(typed).toLowerCase());
  if (!chosen) throw new UserError(`\`${name}\` is ${either(values.map(({ value }) => value))}.`);
  const { value, settings, words } = chosen;
  const changed = changeRules(
    tx,
    view,
    { settings, action: `set the ${name} to **${value}**: ${words}.` },
    request.user,
  );
  return { text: `✅ \`${name}\` is ${changed > 0 ? "now" : "already"} **${value}**: ${words}.` };
}

function plainChoices(values: Iterable<string>): Choice[] {
  return [...new Set(values)].map((value) => ({ label: value, value }));
}

function suggestValues(view: SeasonView, typedName: string, typed: string): Choice[] {
  const preset = presetNamed(typedName);
  if (preset)
    return matching(
      presetValues(view, preset).map(({ value, words }) => ({ label: `${value} · ${words}`, value })),
      typed,
    );
  const name = findSetting(typedValue(typedName));
  if (!name) return [];
  const { range, read, initial } = SETTINGS[name];
  if (range === "zone") return suggestTimeZones(typed);
  const wanted = read(typedValue(typed));
  const now = view.state.settings[name];
  const usual =
    range === "switch" ? ["on", "off"] : range === "weekday" ? WEEKDAYS : [now, initial].map(writeValue);
  const choices =
    wanted === undefined ? matching(plainChoices(usual), typed) : plainChoices([writeValue(wanted)]);
  return choices.map(({ value }) => ({
    label: `${value} · ${value === writeValue(now) ? "as it is now" : settingRange(name)}`,
    value,
  }));
}

export const rule = defineCommand({
  group: SEASON,
  name: "rule",
  description: "Change the pace, the set of rules or one setting, from now on",
  options: {
    name: {
      type: "string",
      description: "The setting",
      required: true,
      maxLength: 100,
      suggest(context, typed) {
        const { settings } = namedView(context).state;
        const choices = [
          ...Object.entries(PRESETS).map(([name, values]) => ({ label: `${name} · ${values}`, value: name })),
          ...SETTING_NAMES.map((name) => ({
            label: `${name} = ${writeValue(settings[name])} · ${settingMeaning(name)}`,
            value: name,
          })),
        ];
        return matching(choices, typed);
      },
    },
    value: {
      type: "string",
      description: "Its new value",
      required: true,
      maxLength: 100,
      suggest: (context, typed, others) => suggestValues(namedView(context), String(others.name), typed),
    },
  },
  run: (context, { name, value }) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      const preset = presetNamed(name);
      if (preset) return choosePreset(tx, context, view, preset, value);
      const entry = readRule(typedValue(name), typedSettingValue(name, value));
      if (isRefusal(entry)) throw new UserError(explainBadRule(entry));
      appendAsModerator(tx, context, view, entry);
      const before = writeValue(view.state.settings[entry.name]);
      const ahead = /^unlock|At$/.test(entry.name) && Number(entry.value) > view.state.remix + 1;
      const when = ahead ? ` That is ${futureRemix(Number(entry.value), view.whenOf)}.` : "";
      return {
        text: `✅ \`${entry.name}\` is now **${writeValue(entry.value)}**, and was ${before}: ${settingMeaning(entry.name)}.${when}`,
      };
    }),
});
