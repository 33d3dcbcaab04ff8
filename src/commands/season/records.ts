import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { MAX_RECORD_BYTES } from "../../game/record/limits.ts";
import { plain } from "../../language/markup.ts";
import { fileStem } from "../../language/strings.ts";
import { say, sentences } from "../../language/text.ts";
import { exportRecord, importRecord, readRecord } from "../../season/records.ts";
import { clockLines } from "../../text/clock.ts";
import { checkMayStart, checkModerator, moderatedView, seasonOption } from "../access.ts";
import { accepted } from "../failures.ts";
import { defineCommand } from "../plumbing/command.ts";
import { change, spend } from "../plumbing/context.ts";
import { startingLocale } from "../plumbing/language.ts";
import { checkChannels, SEASON } from "./moderator.ts";
import { chosenRoles } from "./roles.ts";

export const exportCommand = defineCommand({
  group: SEASON,
  name: "export",
  description: say("records.export.command"),
  options: { season: seasonOption },
  async run(context, { season: name }) {
    const { season, state } = moderatedView(context, name);
    spend(context, "picture");
    const record = await exportRecord(context.app, season);
    const packed = record.length > context.request.uploadLimit;
    const file = {
      name: `gridremix-${fileStem(season.name) || `season-${season.id}`}.txt${packed ? ".gz" : ""}`,
      data: packed ? await promisify(gzip)(record) : record,
      description: say("records.export.file"),
    };
    return {
      text: sentences(
        say("records.export.done", { title: season.name, remixes: state.remix }),
        packed && say("records.export.packed"),
      ),
      files: [file],
    };
  },
});

export const importCommand = defineCommand({
  group: SEASON,
  name: "import",
  description: say("records.import.command"),
  options: {
    file: { type: "attachment", description: say("records.import.option.file"), required: true },
    channel: { type: "channel", description: say("start.option.channel") },
    news: { type: "channel", description: say("start.option.news") },
    moderators: { type: "role", description: say("start.option.moderators") },
  },
  async run(context, options) {
    const { app, request } = context;
    const { file, channel = request.channelId, news = channel, moderators } = options;
    checkModerator(context, undefined);
    checkMayStart(context);
    checkChannels(context, [channel, news]);
    spend(context, "picture");
    const packed = accepted(await readRecord(app, () => file.read(MAX_RECORD_BYTES), request.user.id));

    const locale = startingLocale(context);
    const details = {
      guildId: request.guildId,
      name: plain(say("records.import.untitled"), locale),
      locale,
      boardChannelId: channel,
      newsChannelId: news,
      ...chosenRoles(context, { moderators }),
      startedAt: app.now(),
    };
    const view = accepted(
      await importRecord(app, packed, details, request.user, (work) => change(context, work)),
    );
    const { remix, players, over } = view.state;
    const lines = [
      say("records.import.done", { title: view.title, remixes: remix, players: players.length }),
      ...clockLines(view),
      !over && say("records.import.noDeadline"),
    ];
    return { text: lines };
  },
});
