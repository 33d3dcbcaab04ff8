import { randomUUID } from "node:crypto";
import type { App } from "../../app.ts";
import { DEFAULT_UPLOAD_LIMIT } from "../../delivery/channels.ts";
import { plain } from "../../language/markup.ts";
import { say } from "../../language/text.ts";
import { ENGLISH } from "../../language/wording.ts";
import type { Person, SeasonView } from "../../season/view.ts";
import { latestView } from "../access.ts";
import type { Context } from "../plumbing/command.ts";

// Where and as whom `gridremix play` asks.

export const LOCAL_GUILD = "terminal";
export const LOCAL_CHANNEL = "board";
export const LOCAL_LOCALE = ENGLISH;
export const LOCAL_PLAYER: Person = { id: "player", name: plain(say("local.player"), LOCAL_LOCALE) };

/** Whoever plays here is a moderator too. */
export function localContext(app: App, user = LOCAL_PLAYER): Context {
  const request = {
    id: randomUUID(),
    guildId: LOCAL_GUILD,
    channelId: LOCAL_CHANNEL,
    user,
    clientLocale: LOCAL_LOCALE,
    locale: LOCAL_LOCALE,
    managesServer: true,
    roleIds: [],
    uploadLimit: DEFAULT_UPLOAD_LIMIT,
  };
  return { app, request };
}

export function localView(app: App): SeasonView | undefined {
  return latestView(localContext(app));
}
