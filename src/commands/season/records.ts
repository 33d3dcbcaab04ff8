import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { MAX_RECORD_BYTES } from "../../game/record/limits.ts";
import { fileStem } from "../../language/strings.ts";
import { exportRecord, importRecord, readRecord } from "../../season/records.ts";
import { clockLines } from "../../text/clock.ts";
import { count, escapeText } from "../../text/format.ts";
import { checkMayStart, checkModerator, moderatedView, seasonOption } from "../access.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { checkChannels, SEASON } from "./moderator.ts";

export const exportCommand = defineCommand({
  group: SEASON,
  name: "export",
  description: "A season's record, as a text file",
  options: { season: seasonOption },
  async run(context, { season: name }) {
    const { season, state } = moderatedView(context, name);
    spend(context, "picture");
    const record = await exportRecord(context.app, season);
    const packed = record.length > context.request.uploadLimit;
    const file = {
      name: `gridremix-${fileStem(season.name) || `season-${season.id}`}.txt${packed ? ".gz" : ""}`,
      data: packed ? await promisify(gzip)(record) : record,
      description: "The season's record.",
    };
    const note = packed ? " It is compressed to fit this server's upload limit: unpack it before use." : "";
    return {
      text: `The record of **${escapeText(season.name)}**, with ${count(state.remix, "remix")}.${note}`,
      files: [file],
    };
  },
});

export const importCommand = defineCommand({
  group: SEASON,
  name: "import",
  description: "Make a season from a record",
  options: {
    file: { type: "attachment", description: "The record, as /season export writes it", required: true },
    channel: { type: "channel", description: "Where remixes and the pinned board go (default: here)" },
    news: { type: "channel", description: "Where news goes (default: the same channel)" },
    moderators: { type: "role", description: "A role that may moderate this season" },
  },
  async run(context, options) {
    const { app, request } = context;
    const { file, channel = request.channelId, news = channel, moderators } = options;
    checkModerator(context, undefined);
    checkMayStart(context);
    checkChannels(context, [channel, news]);
    spend(context, "picture");
    const packed = accepted(await readRecord(app, () => file.read(MAX_RECORD_BYTES), request.user.id));

    const details = {
      guildId: request.guildId,
      name: "Imported season",
      boardChannelId: channel,
      newsChannelId: news,
      moderatorRoleId: moderators,
      startedAt: app.now(),
    };
    const view = accepted(
      await importRecord(app, packed, details, request.user, (work) => change(context, work)),
    );
    const { remix, players, over } = view.state;
    const lines = [
      `✅ Imported **${escapeText(view.title)}**: ${count(remix, "remix")} by ${count(players.length, "player")}.`,
      ...clockLines(view),
      ...(over ? [] : ["A record holds no end date. Set one with `/season deadline`."]),
    ];
    return { text: lines.join("\n") };
  },
});
