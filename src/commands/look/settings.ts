import * as z from "zod";
import { phaseOf } from "../../game/phase.ts";
import { languageName } from "../../language/locales.ts";
import type { Button, Choice, Message } from "../../language/message.ts";
import { allOf, commas, dotted, quote, say, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import type { Locale } from "../../language/wording.ts";
import { COLOR_NAMES, distinctColors, readColor } from "../../render/colors.ts";
import { rivalColors } from "../../season/players.ts";
import { changePreferences } from "../../season/preferences.ts";
import type { SeasonView } from "../../season/view.ts";
import type { Preferences } from "../../store/members.ts";
import { foldTyped } from "../../text/fold.ts";
import { PLAY_BUTTON } from "../../text/shortcuts.ts";
import { colorNames, colorWords } from "../../typed/colors.ts";
import { inEnglish, type Locales, PING_WORDS, valueInEnglish } from "../../typed/vocabulary.ts";
import { typedWords, unquote } from "../../typed/words.ts";
import { latestView } from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { LANGUAGE_OPTION, typingLocales } from "../plumbing/language.ts";
import { matching } from "../plumbing/pages.ts";

const PINGS = [
  { field: "pingAttacked", word: "attacked", pattern: /^attack(s|ed)?$/ },
  {
    field: "pingReady",
    word: "ready",

    pattern: /^(ready|may|remix|again|turn|remind(ers?)?)$/,
  },
  { field: "pingBoost", word: "boost", pattern: /^boosts?$/ },
] as const;

const PING_CHOICES = [
  ["all"],
  ["none"],
  ["attacked"],
  ["attacked", "ready"],
  ["attacked", "boost"],
  ["ready"],
  ["ready", "boost"],
  ["boost"],
] as const;

/** The choice that leaves the language to Discord. */
const AUTOMATIC = "automatic";

function readPings(text: string, locales: Locales = []): Pick<Preferences, (typeof PINGS)[number]["field"]> {
  const words = typedWords(inEnglish(foldTyped(text), PING_WORDS, locales).toLowerCase());
  const stray = words.find(
    (word) => !/^(all|none|off|only)$/.test(word) && !PINGS.some(({ pattern }) => pattern.test(word)),
  );
  if (stray !== undefined || words.length === 0) {
    throw new UserError(say("preferences.notPing", { typed: quote(stray ?? text) }));
  }
  if (words.some((word) => /^(none|off)$/.test(word)) && words.some((word) => !/^(none|off)$/.test(word))) {
    throw new UserError(say("preferences.unclearPings", { typed: quote(text) }));
  }
  const [pingAttacked = false, pingReady = false, pingBoost = false] = PINGS.map(({ pattern }) =>
    words.some((word) => word === "all" || pattern.test(word)),
  );
  return { pingAttacked, pingReady, pingBoost };
}

function describePings(chosen: Partial<Preferences>): Text {
  const times = PINGS.filter(({ field }) => chosen[field]).map(({ word }) => say(`preferences.ping.${word}`));
  return times.length > 0 ? allOf(times) : say("preferences.ping.never");
}

function runningSeasonView(context: Context): SeasonView | undefined {
  const view = latestView(context);
  return view && phaseOf(view.season) !== "over" ? view : undefined;
}

function typedColor(typed: string, locales: Locales = []): string {
  const color = readColor(valueInEnglish(unquote(foldTyped(typed)), colorWords(COLOR_NAMES), locales));
  if (color) return color;
  throw new UserError(say("preferences.notColor", { typed: quote(typed) }));
}

function freeColors(context: Context, names: readonly string[], locale: Locale): Choice[] {
  const view = runningSeasonView(context);
  const taken = view ? rivalColors(view, context.request.user.id).map(({ color }) => color) : [];
  return distinctColors(names, taken).map((value) => ({
    label: colorNames(value, locale)[0] ?? value,
    value,
  }));
}

/** Round the colour wheel. `/settings color:` takes any other. */
const MENU_COLORS =
  "crimson tomato orange gold khaki yellowgreen limegreen seagreen teal dodgerblue royalblue slateblue orchid hotpink sienna silver".split(
    " ",
  );

const FIELDS = ["show", "color", "confirm", "text", ...PINGS.map(({ field }) => field)] as const;

/** A button names the value that it sets, so a double tap changes nothing more. */
const settingsControl = defineControl("settings", z.tuple([z.enum(FIELDS), wholeNumber]));

export const SETTINGS_BUTTON: Button = {
  id: settingsControl.id("show", 0),
  label: say("preferences.button"),
};

function settingsPanel(context: Context, changes: Partial<Preferences>): Message {
  const { guildId, user } = context.request;
  const chosen = change(context, (tx) => {
    const view = runningSeasonView(context);
    return accepted(changePreferences(tx, guildId, view, user.id, changes), view);
  });
  const toggle = (
    field: Exclude<keyof Preferences, "color" | "locale">,
    word: (typeof PINGS)[number]["word"] | "confirm" | "text",
  ): Button => ({
    id: settingsControl.id(field, chosen[field] ? 0 : 1),
    label: say(`preferences.toggle.${word}`, { on: chosen[field] }),
    style: chosen[field] ? "success" : undefined,
  });
  const locale = chosen.locale ?? context.request.clientLocale;
  const choices = freeColors(context, MENU_COLORS, locale);
  const lines = [
    say("preferences.heading"),
    chosen.color ? say("preferences.color", { color: chosen.color }) : say("preferences.noColor"),
    say("preferences.pings", { times: describePings(chosen) }),
    chosen.confirm ? say("preferences.confirmOn") : say("preferences.confirmOff"),
    chosen.text && say("preferences.textOn"),
    chosen.locale !== null && say("language.own", { language: languageName(chosen.locale) }),
  ];
  return {
    text: lines,
    locale,
    rows: [
      PINGS.map(({ field, word }) => toggle(field, word)),
      [toggle("confirm", "confirm"), toggle("text", "text"), PLAY_BUTTON],
      { id: settingsControl.id("color", 0), placeholder: say("preferences.changeColor"), choices },
    ],
  };
}

export const settings = defineCommand({
  name: "settings",
  description: say("preferences.command"),
  options: {
    color: {
      type: "string",
      description: say("preferences.option.color"),
      maxLength: 50,
      suggest(context, typed) {
        const { locale } = context.request;
        const all = COLOR_NAMES.map((value) => ({ label: colorNames(value, locale).join(), value }));
        return freeColors(
          context,
          matching(all, typed, locale).map(({ value }) => value),
          locale,
        );
      },
    },
    pings: {
      type: "string",
      description: say("preferences.option.pings"),
      maxLength: 100,
      suggest: ({ request }, typed) =>
        matching(
          PING_CHOICES.map((words) => ({
            label: dotted(
              commas(...words.map((word) => say(`words.ping.${word}`))),
              describePings(readPings(words.join())),
            ),
            value: words.join(", "),
          })),
          typed,
          request.locale,
        ),
    },
    confirm: { type: "boolean", description: say("preferences.option.confirm") },
    text: { type: "boolean", description: say("preferences.option.text") },
    language: {
      ...LANGUAGE_OPTION,
      description: say("language.option.own"),
      choices: [AUTOMATIC, ...LANGUAGE_OPTION.choices],
      choiceName: (value) => (value === AUTOMATIC ? say("choices.automatic") : languageName(value)),
    },
  },
  run: (context, { color, pings, confirm, text, language }) =>
    settingsPanel(context, {
      ...(color !== undefined && { color: typedColor(color, typingLocales(context)) }),
      ...(pings !== undefined && readPings(pings, typingLocales(context))),
      ...(confirm !== undefined && { confirm }),
      ...(text !== undefined && { text }),
      ...(language !== undefined && { locale: language === AUTOMATIC ? null : language }),
    }),
});

export const settingsHandler = handle(settingsControl, (context, [field, on], picked) => {
  if (field === "show") return settingsPanel(context, {});
  return settingsPanel(
    context,
    field === "color" ? { color: typedColor(picked ?? "") } : { [field]: on === 1 },
  );
});
