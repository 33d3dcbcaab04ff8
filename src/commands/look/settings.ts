import * as z from "zod";
import type { Button, Choice, Message } from "../../language/message.ts";
import { quote } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { COLOR_NAMES, distinctColors, readColor } from "../../render/colors.ts";
import { rivalColors } from "../../season/players.ts";
import type { Preferences } from "../../season/preferences.ts";
import { changePreferences } from "../../season/preferences.ts";
import type { SeasonView } from "../../season/view.ts";
import { capitalize, list } from "../../text/format.ts";
import { PLAY_BUTTON } from "../../text/shortcuts.ts";
import { foldTyped, typedWords, unquote } from "../../typed/words.ts";
import { latestView } from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { matching } from "../plumbing/pages.ts";

const PINGS = [
  { field: "pingAttacked", word: "attacked", meaning: "when you are attacked", pattern: /^attack(s|ed)?$/ },
  {
    field: "pingReady",
    word: "ready",
    meaning: "when you may remix again",
    pattern: /^(ready|may|remix|again|turn|remind(ers?)?)$/,
  },
  { field: "pingBoost", word: "boost", meaning: "when the boost starts", pattern: /^boosts?$/ },
] as const;

const PING_CHOICES = [
  "all",
  "none",
  "attacked",
  "attacked, ready",
  "attacked, boost",
  "ready",
  "ready, boost",
  "boost",
];

function readPings(text: string): Pick<Preferences, (typeof PINGS)[number]["field"]> {
  const words = typedWords(text.toLowerCase());
  const stray = words.find(
    (word) => !/^(all|none|off|only)$/.test(word) && !PINGS.some(({ pattern }) => pattern.test(word)),
  );
  if (stray !== undefined || words.length === 0) {
    throw new UserError(
      `${quote(stray ?? text)} isn't a ping. List any of attacked, ready and boost, or say all or none.`,
    );
  }
  if (words.some((word) => /^(none|off)$/.test(word)) && words.some((word) => !/^(none|off)$/.test(word))) {
    throw new UserError(`${quote(text)} could mean either. List just the pings that you want, or say none.`);
  }
  const [pingAttacked = false, pingReady = false, pingBoost = false] = PINGS.map(({ pattern }) =>
    words.some((word) => word === "all" || pattern.test(word)),
  );
  return { pingAttacked, pingReady, pingBoost };
}

function describePings(chosen: Partial<Preferences>): string {
  return list(PINGS.filter(({ field }) => chosen[field]).map(({ meaning }) => meaning)) || "never";
}

function runningSeasonView(context: Context): SeasonView | undefined {
  const view = latestView(context);
  return view?.season.endedAt === null ? view : undefined;
}

function typedColor(typed: string): string {
  const color = readColor(unquote(foldTyped(typed)));
  if (color) return color;
  throw new UserError(
    `${quote(typed)} isn't a colour I know. Give a name such as teal, or a code such as #e6194b.`,
  );
}

function freeColors(context: Context, names: readonly string[]): Choice[] {
  const view = runningSeasonView(context);
  const taken = view ? rivalColors(view, context.request.user.id).map(({ color }) => color) : [];
  return distinctColors(names, taken).map((value) => ({ label: value, value }));
}

/** Round the colour wheel. `/settings color:` takes any other. */
const MENU_COLORS =
  "crimson tomato orange gold khaki yellowgreen limegreen seagreen teal dodgerblue royalblue slateblue orchid hotpink sienna silver".split(
    " ",
  );

const FIELDS = ["show", "color", "confirm", ...PINGS.map(({ field }) => field)] as const;

/** A button names the value that it sets, so a double tap changes nothing more. */
const settingsControl = defineControl("settings", z.tuple([z.enum(FIELDS), wholeNumber]));

export const SETTINGS_BUTTON: Button = { id: settingsControl.id("show", 0), label: "Settings" };

function settingsPanel(context: Context, changes: Partial<Preferences>): Message {
  const { guildId, user } = context.request;
  const chosen = change(context, (tx) => {
    const view = runningSeasonView(context);
    return accepted(changePreferences(tx, guildId, view, user.id, changes), view);
  });
  const toggle = (field: Exclude<keyof Preferences, "color">, label: string): Button => ({
    id: settingsControl.id(field, chosen[field] ? 0 : 1),
    label: `${label}: ${chosen[field] ? "on" : "off"}`,
    style: chosen[field] ? "success" : undefined,
  });
  const choices = freeColors(context, MENU_COLORS);
  const lines = [
    "**Your settings**",
    `Colour: ${chosen.color ? `\`${chosen.color}\`` : "chosen for you when you join"}.`,
    `Pings, in the board channel: ${describePings(chosen)}.`,
    chosen.confirm
      ? "Your last turn waits for Publish, and Pass asks first."
      : "Your last turn publishes at once.",
  ];
  return {
    text: lines.join("\n"),
    rows: [
      PINGS.map(({ field, word }) => toggle(field, `${capitalize(word)} ping`)),
      [toggle("confirm", "Confirm"), PLAY_BUTTON],
      { id: settingsControl.id("color", 0), placeholder: "Change your colour", choices },
    ],
  };
}

export const settings = defineCommand({
  name: "settings",
  description: "Your colour, your pings, and whether your last turn waits for Publish",
  options: {
    color: {
      type: "string",
      description: "A name such as teal, or a code such as #e6194b",
      maxLength: 50,
      suggest: (context, typed) =>
        freeColors(
          context,
          matching(
            COLOR_NAMES.map((value) => ({ label: value, value })),
            typed,
          ).map(({ value }) => value),
        ),
    },
    pings: {
      type: "string",
      description: "Any of: attacked, ready (you may remix again), boost. Or: all, none",
      maxLength: 100,
      suggest: (_, typed) =>
        matching(
          PING_CHOICES.map((value) => ({ label: `${value} · ${describePings(readPings(value))}`, value })),
          typed,
        ),
    },
    confirm: { type: "boolean", description: "Whether your last turn waits for Publish (default: yes)" },
  },
  run: (context, { color, pings, confirm }) =>
    settingsPanel(context, {
      ...(color !== undefined && { color: typedColor(color) }),
      ...(pings !== undefined && readPings(pings)),
      ...(confirm !== undefined && { confirm }),
    }),
});

export const settingsHandler = handle(settingsControl, (context, [field, on], picked) => {
  if (field === "show") return settingsPanel(context, {});
  return settingsPanel(
    context,
    field === "color" ? { color: typedColor(picked ?? "") } : { [field]: on === 1 },
  );
});
