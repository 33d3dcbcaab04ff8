import * as z from "zod";
import { MAX_BLOCKS } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { oneLine, shorten } from "../../language/strings.ts";
import { roleMention, say, sentences, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { FEATURE_PLANS, PACES, type Preset, RULE_SETS } from "../../season/presets.ts";
import { DEFAULT_DAYS, lasting, startAgain, startSeason } from "../../season/start.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { MAX_TITLE } from "../../text/names.ts";
import { AGAIN_CONTROL } from "../../text/notices/buttons.ts";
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

const RECOMMENDATION = say("start.recommendFair");

function seasonName(typed: string): string {
  const name = shorten(oneLine(typed), MAX_TITLE);
  if (!name) throw new UserError(say("start.blankName"));
  return name;
}

function startedText(context: Context, view: SeasonView, notes: readonly Text[]): Text {
  const { season, state } = view;
  const facts = { title: season.name, blocks: state.board.blocks.length };
  return [
    state.settings.expand ? say("start.startedGrowing", facts) : say("start.started", facts),
    ...permissionNotes(context, [season.boardChannelId, season.newsChannelId]),
    ...roleNotes(context, season),
    ...overviewLines(context, view),
    say("start.howToChange"),
    ...notes,
  ];
}

export const start = defineCommand({
  group: SEASON,
  name: "start",
  description: say("start.command"),
  options: {
    name: { type: "string", description: say("start.option.name"), required: true, maxLength: MAX_TITLE },
    channel: { type: "channel", description: say("start.option.channel") },
    news: { type: "channel", description: say("start.option.news") },
    pace: {
      type: "string",
      description: say("start.option.pace"),
      choices: Object.keys(PACES) as Preset["pace"][],
    },
    features: {
      type: "string",
      description: say("start.option.features"),
      choices: Object.keys(FEATURE_PLANS) as Preset["features"][],
    },
    timezone: {
      type: "string",
      description: say("start.option.timezone"),
      maxLength: 100,
      suggest: (_, typed) => suggestTimeZones(typed),
    },
    players: {
      type: "integer",
      description: say("start.option.players"),
      min: 1,
      max: MAX_BLOCKS,
    },
    days: {
      type: "integer",
      description: say("start.option.days", { days: DEFAULT_DAYS }),
      min: 0,
      max: MAX_DAYS,
    },
    moderators: { type: "role", description: say("start.option.moderators") },
    rules: {
      type: "string",
      description: say("start.option.rules"),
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

      const notes = moderators ? [say("start.allowRole", { role: roleMention(moderators) })] : [];
      if (rules === "fair") return { text: startedText(context, view, notes) };
      return {
        text: startedText(context, view, [...notes, RECOMMENDATION]),
        rows: [
          [
            {
              id: fairControl.id(...stampOf(context, view)),
              label: say("start.switchToFair"),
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
        spaced(
          "⚠️",
          sentences(explainWinnerRole(context, winnerRoleId, obstacle), say("start.again.noWinnerRole")),
        ),
      ]
    : [];
  return { text: startedText(context, view, notes) };
}

export const again = defineCommand({
  group: SEASON,
  name: "again",
  description: say("start.again.command"),
  options: {
    name: { type: "string", description: say("start.again.option.name"), maxLength: MAX_TITLE },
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
        if (!context.request.managesServer) throw new UserError(say("start.again.needsManager"));
        checkModerator(context, undefined);
        checkMayStart(context);
        if (namedView(context).season.id !== seasonId) throw new UserError(say("start.again.stale"));
        return startNext(tx, context, undefined);
      }),
    { opensPanel: true },
  ),
];
