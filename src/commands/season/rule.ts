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
import { plain } from "../../language/markup.ts";
import type { Choice, Message } from "../../language/message.ts";
import { dotted, fromNow, oneOf, say, sentences } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { PACES, RULE_SETS, ruleSet } from "../../season/presets.ts";
import { changeRules } from "../../season/rules.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { choiceName } from "../../text/choices.ts";
import { describePreset } from "../../text/posts.ts";
import { settingMeaning, settingRange } from "../../text/settings.ts";
import { stateRule } from "../../text/stated.ts";
import { explainBadRule } from "../../text/syntax.ts";
import { findByName } from "../../typed/names.ts";
import { typedValue } from "../../typed/words.ts";
import { suggestTimeZones, typedSettingValue } from "../../typed/zone.ts";
import { moderatedRunningView, namedView } from "../access.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { typingLocales } from "../plumbing/language.ts";
import { matching } from "../plumbing/pages.ts";
import { appendAsModerator, SEASON } from "./moderator.ts";

/** The names that stand for several settings, as in `/season start`. */
const PRESETS = { pace: Object.keys(PACES), rules: RULE_SETS };
type PresetName = keyof typeof PRESETS;

function presetNamed(typed: string): PresetName | undefined {
  const name = typedValue(typed).toLowerCase();
  return name === "pace" || name === "rules" ? name : undefined;
}

function presetValues(
  { season }: SeasonView,
  name: PresetName,
): { value: string; settings: Partial<Settings> }[] {
  return name === "pace"
    ? Object.entries(PACES).map(([value, settings]) => ({ value, settings }))
    : RULE_SETS.map((value) => ({ value, settings: ruleSet(value, season.endsAt !== null) }));
}

export function choosePreset(
  tx: Tx,
  context: Context,
  view: SeasonView,
  name: PresetName,
  typed: string,
): Message {
  const values = presetValues(view, name);
  const chosen =
    values.find(({ value }) => value === typedValue(typed).toLowerCase()) ??
    findByName(values, typed, ({ value }) =>
      typingLocales(context).map((locale) => plain(choiceName(value), locale)),
    )[0];
  if (!chosen)
    throw new UserError(say("ruleChange.notPreset", { name, values: oneOf(PRESETS[name].map(choiceName)) }));
  const { value, settings } = chosen;
  const changed = changeRules(tx, view, { name, value, settings }, context.request.user);
  const meaning = describePreset(name, { ...view.state.settings, ...settings });
  return {
    text: say("ruleChange.presetSet", { changed: changed > 0, name, value: choiceName(value), meaning }),
  };
}

function plainChoices(values: Iterable<string>): Choice[] {
  return [...new Set(values)].map((value) => ({ label: value, value }));
}

function suggestValues(context: Context, typedName: string, typed: string): Choice[] {
  const view = namedView(context);
  const { locale } = context.request;
  const preset = presetNamed(typedName);
  if (preset)
    return matching(
      presetValues(view, preset).map(({ value, settings }) => ({
        label: dotted(choiceName(value), describePreset(preset, { ...view.state.settings, ...settings })),
        value,
      })),
      typed,
      locale,
    );
  const name = findSetting(typedValue(typedName));
  if (!name) return [];
  const { range, read, initial } = SETTINGS[name];
  if (range === "zone") return suggestTimeZones(typed, typingLocales(context));
  const wanted = read(typedSettingValue(name, typed, typingLocales(context)));
  const now = view.state.settings[name];
  const usual =
    range === "switch" ? ["on", "off"] : range === "weekday" ? WEEKDAYS : [now, initial].map(writeValue);
  const choices =
    wanted === undefined ? matching(plainChoices(usual), typed, locale) : plainChoices([writeValue(wanted)]);
  return choices.map(({ value }) => ({
    label: dotted(value, value === writeValue(now) ? say("ruleChange.current") : settingRange(name)),
    value,
  }));
}

export const rule = defineCommand({
  group: SEASON,
  name: "rule",
  description: say("ruleChange.command"),
  options: {
    name: {
      type: "string",
      description: say("ruleChange.option.name"),
      required: true,
      maxLength: 100,
      suggest(context, typed) {
        const { settings } = namedView(context).state;
        const choices = [
          ...Object.entries(PRESETS).map(([name, values]) => ({
            label: dotted(name, oneOf(values.map(choiceName))),
            value: name,
          })),
          ...SETTING_NAMES.map((name) => ({
            label: dotted(`${name} = ${writeValue(settings[name])}`, settingMeaning(name)),
            value: name,
          })),
        ];
        return matching(choices, typed, context.request.locale);
      },
    },
    value: {
      type: "string",
      description: say("ruleChange.option.value"),
      required: true,
      maxLength: 100,
      suggest: (context, typed, others) => suggestValues(context, String(others.name), typed),
    },
  },
  run: (context, { name, value }) =>
    change(context, (tx) => {
      const view = moderatedRunningView(context);
      const preset = presetNamed(name);
      if (preset) return choosePreset(tx, context, view, preset, value);
      const entry = readRule(typedValue(name), typedSettingValue(name, value, typingLocales(context)));
      if (isRefusal(entry)) throw new UserError(explainBadRule(entry));
      appendAsModerator(tx, context, view, entry);
      const before = writeValue(view.state.settings[entry.name]);
      const ahead = /^unlock|At$/.test(entry.name) && Number(entry.value) > view.state.remix + 1;
      const done = say("ruleChange.set", { rule: stateRule(entry), before });
      const when = ahead && view.whenOf(Number(entry.value));
      return {
        text: sentences(done, when ? say("ruleChange.when", { when: fromNow(when) }) : undefined),
      };
    }),
});
