import * as z from "zod";
import { MAX_BLOCKS } from "../../game/vocabulary.ts";
import type { Message } from "../../language/message.ts";
import { oneLine, shorten } from "../../language/strings.ts";
import { say, sentences, spaced, type Text } from "../../language/text.ts";
import { UserError } from "../../language/user-error.ts";
import { setServerLocale } from "../../season/language.ts";
import { FEATURE_PLANS, PACES, type Preset, RULE_SETS } from "../../season/presets.ts";
import type { Roles } from "../../season/roster.ts";
import { DEFAULT_DAYS, lasting, startAgain, startSeason } from "../../season/start.ts";
import type { SeasonView, Tx } from "../../season/view.ts";
import { MAX_TITLE } from "../../text/names.ts";
import { AGAIN_CONTROL } from "../../text/notices/buttons.ts";
import { typedStart } from "../../typed/moment.ts";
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
import { LANGUAGE_OPTION, startingLocale, typingLocales } from "../plumbing/language.ts";
import { startsOption } from "./kick-off.ts";
import { checkChannels, permissionNotes, SEASON } from "./moderator.ts";
import { overviewLines } from "./overview.ts";
import {
  allowRoleNotes,
  chosenRoles,
  explainGivenRole,
  GIVEN_ROLES,
  ROLE_OPTIONS,
  roleNotes,
  roleObstacleFor,
} from "./roles.ts";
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
    season.gathering
      ? say("gathering.opened", facts)
      : state.settings.expand
        ? say("start.startedGrowing", facts)
        : say("start.started", facts),
    ...permissionNotes(context, [season.boardChannelId, season.newsChannelId]),
    ...roleNotes(context, season),
    ...overviewLines(context, view),
    say("start.howToChange"),
    season.gathering && say("gathering.howToMove"),
    ...notes,
  ];
}

export const start = defineCommand({
  group: SEASON,
  name: "start",
  description: say("start.command"),
  options: {
    name: { type: "string", description: say("start.option.name"), required: true, maxLength: MAX_TITLE },
    starts: startsOption,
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
      suggest: (context, typed) => suggestTimeZones(typed, typingLocales(context)),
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
    rules: {
      type: "string",
      description: say("start.option.rules"),
      choices: RULE_SETS,
    },
    language: { ...LANGUAGE_OPTION, description: say("language.option.start") },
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
      if (options.language) setServerLocale(tx, request.guildId, options.language);
      const locales = typingLocales(context);
      const timezone = typedTimeZone(options.timezone ?? "UTC", locales);
      checkChannels(context, [channel, news]);
      const details = {
        guildId: request.guildId,
        name,
        locale: startingLocale(context),
        boardChannelId: channel,
        newsChannelId: news,
        ...chosenRoles(context, options),
        ...lasting(tx, days, typedStart(options.starts ?? "now", timezone, tx.now(), locales)),
      };
      const view = accepted(
        startSeason(tx, details, { pace, features, timezone, players, rules }, request.user),
      );

      const notes = allowRoleNotes(context, moderators);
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
function startNext(
  tx: Tx,
  context: Context,
  { name, starts = "now" }: { name?: string; starts?: string },
): Message {
  const last = namedView(context);
  checkMayStart(context);
  checkChannels(context, [last.season.boardChannelId, last.season.newsChannelId]);
  const startsAt = typedStart(starts, last.state.settings.timezone, tx.now(), typingLocales(context));
  const dropped: Roles = {};
  const notes = GIVEN_ROLES.flatMap(({ option, column }) => {
    const roleId = last.season[column];
    const obstacle = roleId && roleObstacleFor(context, roleId);
    if (!obstacle) return [];
    dropped[column] = null;
    return spaced(
      "⚠️",
      sentences(explainGivenRole(context, option, roleId, obstacle), say("start.again.noRole")),
    );
  });
  const changes = { name: name && seasonName(name), startsAt, locale: startingLocale(context), ...dropped };
  const view = accepted(startAgain(tx, last, changes, context.request.user));
  return { text: startedText(context, view, notes) };
}

export const again = defineCommand({
  group: SEASON,
  name: "again",
  description: say("start.again.command"),
  options: {
    name: { type: "string", description: say("start.again.option.name"), maxLength: MAX_TITLE },
    starts: startsOption,
  },
  run: (context, options) =>
    change(context, (tx) => {
      checkModerator(context, undefined);
      return startNext(tx, context, options);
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
        return startNext(tx, context, {});
      }),
    { opensPanel: true },
  ),
];
