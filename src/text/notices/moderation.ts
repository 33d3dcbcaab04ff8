import { DEFAULT_SETTINGS, type Settings } from "../../game/settings.ts";
import { allOf, dated, say, sentences, type Text, verbatim } from "../../language/text.ts";
import { choiceName } from "../choices.ts";
import { describeDeadline, describeMovedEnd } from "../clock.ts";
import {
  type ChannelIds,
  describeChannels,
  describeModerators,
  describePreset,
  describeRoles,
  type PresetName,
  type RoleIds,
} from "../posts.ts";
import { type Cast, credit } from "./cast.ts";

export type PlaylistAction = "changed" | "theme" | "added";

/** What a moderator did, where that isn't an entry. */
export type Deed =
  | { code: "moderation.deadline" | "moderation.resumed"; endsAt: number | null }
  | { code: "moderation.paused" }
  | { code: "moderation.starts"; startsAt: number }
  | { code: "moderation.freed"; count: number }
  | ({ code: "moderation.channels" } & ChannelIds)
  | ({ code: "moderation.roles" } & RoleIds)
  | { code: "moderation.pictures"; pictures: "close-up" | "board" }
  | { code: "moderation.ranked"; ranked: boolean }
  | { code: "moderation.seated"; players: readonly string[]; level: string }
  | { code: "moderation.preset"; name: PresetName; value: string; settings: Partial<Settings> }
  | { code: "moderation.playlist"; action: PlaylistAction }
  | { code: "moderation.announcement"; text: string };

export type ModerationNotice = Deed & { moderator: string };

export function wordModeration(notice: ModerationNotice, cast: Cast): Text {
  const moderator = credit(notice.moderator, cast);
  switch (notice.code) {
    case "moderation.deadline":
      return sentences(say("notices.moderation.deadline", { moderator }), describeDeadline(notice.endsAt));
    case "moderation.starts":
      return say("notices.moderation.starts", { moderator, date: dated(notice.startsAt) });
    case "moderation.freed":
      return say("notices.moderation.freed", { moderator, count: notice.count });
    case "moderation.paused":
      return say("notices.moderation.paused", { moderator });
    case "moderation.resumed":
      return sentences(say("notices.moderation.resumed", { moderator }), describeMovedEnd(notice.endsAt));
    case "moderation.channels":
      return sentences(say("notices.moderation.channels", { moderator }), describeChannels(notice));
    case "moderation.roles":
      return sentences(
        say("notices.moderation.roles", { moderator }),
        describeRoles(notice),
        describeModerators(notice),
      );
    case "moderation.pictures":
      return say("notices.moderation.pictures", { moderator, pictures: notice.pictures });
    case "moderation.ranked":
      return say("notices.moderation.ranked", { moderator, ranked: notice.ranked });
    case "moderation.seated": {
      const { level, players } = notice;
      const facts = { moderator, level, count: players.length, players: allOf(players.map(cast.names)) };
      return say("notices.moderation.seated", facts);
    }
    case "moderation.preset": {
      const { name, value, settings } = notice;
      const meaning = describePreset(name, { ...DEFAULT_SETTINGS, ...settings });
      return say("notices.moderation.preset", { moderator, name, value: choiceName(value), meaning });
    }
    case "moderation.playlist":
      return say("notices.moderation.playlist", { moderator, action: notice.action });
    case "moderation.announcement": {
      const name = cast.moderator(notice.moderator);
      return say("notices.moderation.announcement", { name, text: verbatim(notice.text) });
    }
  }
}
