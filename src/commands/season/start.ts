import * as z from "zod";
import { MAX_BLOCKS } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { oneLine, shorten } from "../../language/strings.ts";
import { UserError } from "../../language/user-error.ts";
import { AGAIN_CONTROL } from "../../season/ending.ts";
import { FEATURE_PLANS, PACES, type Preset, RULE_SETS } from "../../season/presets.ts";
import { DEFAULT_DAYS, lasting, startAgain, startSeason } from "../../season/start.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { count, escapeText } from "../../text/format.ts";
import { MAX_TITLE } from "../../text/names.ts";
import { suggestTimeZones, typedTimeZone } from "../../typed/zone.ts";
import {
  checkMayStart,
  checkModerator,
  checkRunning,
  confirmedView,
  namedView,
  STAMP,
  type Stamp,
  stampOf,
} from "../access.ts";
import { accepted } from "../failures.ts";
import { type Context, defineCommand } from "../plumbing/command.ts";
import { change } from "../plumbing/context.ts";
import { defineControl, handle, wholeNumber } from "../plumbing/control.ts";
import { checkChannels, permissionNotes, SEASON } from "./moderator.ts";
import { overviewLines } from "./overview.ts";
import { chosenRoles, explainWinnerRole, ROLE_OPTIONS, roleNotes, roleObstacleFor } from "./roles.ts";
import { choosePreset } from "./rule.ts";
import { MAX_DAYS } from "./timing.ts";

const fairControl = defineControl<Stamp>("fair", z.tuple(STAMP));
const againControl = defineControl(AGAIN_CONTROL, z.tuple([wholeNumber]));

const RECOMMENDATION =
  "💡 I recommend the fair rules: they keep once-a-day players in the game, and weaken saving up bolts for the last day.";

function seasonName(typed: string): string {
  const name = shorten(oneLine(typed), MAX_TITLE);
  if (!name) throw new UserError("The season needs a name that shows, such as Season 2.");
  return name;
}

function startedText(context: Context, view: SeasonView, notes: readonly string[]): string {
  const { season, state } = view;
  const room = count(state.board.blocks.length, "home block");
  const lines = [
    `✅ **${escapeText(season.name)}** has started, with ${room}${state.settings.expand ? " and more when those are taken" : ""}.`,
    ...permissionNotes(context, [season.boardChannelId, season.newsChannelId]),
    ...roleNotes(context, season),
    ...overviewLines(context, view),
    "-# `/season rule`, `deadline`, `channels` and `roles` change these.",
    ...notes,
  ];
  return lines.join("\n");
}

export const start = defineCommand({
  group: SEASON,
  name: "start",
  description: "Start a season that then runs itself",
  options: {
    name: { type: "string", description: "The season's name", required: true, maxLength: MAX_TITLE },
    channel: { type: "channel", description: "Where remixes and the pinned board go (default: here)" },
    news: { type: "channel", description: "Where news goes (default: the same channel)" },
    pace: {
      type: "string",
      description: "daily: a remix every 8 hours (default); hourly; free: any time, never twice in a row",
      choices: Object.keys(PACES) as Preset["pace"][],
    },
    features: {
      type: "string",
      description:
        "standard: bolt and nuke come late (default); everything: all at once; gradual: one by one",
      choices: Object.keys(FEATURE_PLANS) as Preset["features"][],
    },
    timezone: {
      type: "string",
      description: "For the boost and the digest, such as Europe/Berlin (default: UTC)",
      maxLength: 100,
      suggest: (_, typed) => suggestTimeZones(typed),
    },
    players: {
      type: "integer",
      description: "How many you expect, which sizes the board (default: 24)",
      min: 1,
      max: MAX_BLOCKS,
    },
    days: {
      type: "integer",
      description: `How long it lasts; 0 is no end date (default: ${DEFAULT_DAYS})`,
      min: 0,
      max: MAX_DAYS,
    },
    moderators: { type: "role", description: "A role that may moderate this season" },
    rules: {
      type: "string",
      description:
        "fair: weaker bolts, mercy and a way back (recommended); original: the designer's (default)",
      choices: RULE_SETS,
    },
    ...ROLE_OPTIONS,
  },
  run: (context, options) =>
    change(context, (tx) => {
      const { request } = context;
      const {
        channel = request.channelId,
        news = channel,
        pace = "daily",
        features = "standard",
        players = 24,
        days = DEFAULT_DAYS,
        moderators,
        rules,
      } = options;
      checkModerator(context, undefined);
      const name = seasonName(options.name);
      const timezone = typedTimeZone(options.timezone ?? "UTC");
      checkChannels(context, [channel, news]);
      const details = {
        guildId: request.guildId,
        name,
        boardChannelId: channel,
        newsChannelId: news,
        moderatorRoleId: moderators,
        ...chosenRoles(context, options),
        ...lasting(tx, days),
      };
      const view = accepted(
        startSeason(tx, details, { pace, features, timezone, players, rules }, request.user),
      );

      const notes = moderators
        ? [`For <@&${moderators}> to see \`/season\`, also allow it under Server Settings → Integrations.`]
        : [];
      if (rules === "fair") return { text: startedText(context, view, notes) };
      return {
        text: startedText(context, view, [...notes, RECOMMENDATION]),
        rows: [
          [
            {
              id: fairControl.id(...stampOf(context, view)),
              label: "Switch to fair rules",
              style: "primary",
            },
          ],
        ],
      };
    }),
});

/** Who may start a season is settled already. */
function startNext(tx: Tx, context: Context, name: string | undefined): Message {
  const last = namedView(context);
  const { boardChannelId, newsChannelId, winnerRoleId } = last.season;
  checkMayStart(context);
  checkChannels(context, [boardChannelId, newsChannelId]);
  const obstacle = winnerRoleId && roleObstacleFor(context, winnerRoleId);
  const changes = { name: name && seasonName(name), ...(obstacle && { winnerRoleId: null }) };
  const view = accepted(startAgain(tx, last, changes, context.request.user));
  const notes = obstacle
    ? [
        `⚠️ ${explainWinnerRole(context, winnerRoleId, obstacle)} This season has no winner's role until \`/season roles\` names one.`,
      ]
    : [];
  return { text: startedText(context, view, notes) };
}

export const again = defineCommand({
  group: SEASON,
  name: "again",
  description: "Start the next season with the last one's channels, rules and roles",
  options: {
    name: { type: "string", description: "Its name (default: the next number)", maxLength: MAX_TITLE },
  },
  run: (context, { name }) =>
    change(context, (tx) => {
      checkModerator(context, undefined);
      return startNext(tx, context, name);
    }),
});

export const startHandlers = [
  handle(fairControl, (context, stamp) =>
    change(context, (tx) => {
      const view = checkRunning(confirmedView(context, stamp));
      choosePreset(tx, context, view, "rules", "fair");
      return { text: startedText(context, confirmedView(context, stamp), []) };
    }),
  ),
  handle(
    againControl,
    (context, [seasonId]) =>
      change(context, (tx) => {
        if (!context.request.managesServer)
          throw new UserError(
            "A moderator with the Manage Server permission starts the next season. Tell them you're in!",
          );
        checkModerator(context, undefined);
        checkMayStart(context);
        if (namedView(context).season.id !== seasonId)
          throw new UserError(
            "That button belongs to an earlier season. `/season again` follows the latest.",
          );
        return startNext(tx, context, undefined);
      }),
    { opensPanel: true },
  ),
];
