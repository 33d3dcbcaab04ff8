import type { Settings } from "../../game/settings.ts";
import { fromNow, roleMention, say, sentences, spaced, type Text } from "../../language/text.ts";
import { describePace } from "../settings.ts";
import { type Cast, credit, mention } from "./cast.ts";

/** A season's coming and going, and calls to play in it. */
export type SeasonNotice =
  | {
      code: "season.started";
      moderator: string;
      title: string;
      pace: Pick<Settings, "cooldown" | "bank" | "alternate">;
      endsAt: number | null;
      joinRoleId: string | null;
    }
  | { code: "season.imported"; moderator: string; title: string; remixes: number; players: number }
  | { code: "season.deleted"; moderator: string; title: string }
  | { code: "season.invited" | "season.wayBack" }
  | { code: "season.mentions"; players: readonly string[] };

/** Lines are short enough that a post can be split between them. */
const MENTIONS_A_LINE = 40;

export function wordSeason(notice: SeasonNotice, cast: Cast): Text[] {
  switch (notice.code) {
    case "season.started": {
      const { title, pace, endsAt, joinRoleId } = notice;
      return [
        say("notices.season.started", { moderator: credit(notice.moderator, cast), title }),
        sentences(
          say("notices.season.howTo", { pace: describePace(pace) }),
          endsAt !== null && say("notices.season.ends", { when: fromNow(endsAt) }),
        ),
        ...(joinRoleId ? [say("notices.season.forRole", { role: roleMention(joinRoleId) })] : []),
      ];
    }
    case "season.imported": {
      const { title, remixes, players } = notice;
      return [
        say("notices.season.imported", {
          moderator: credit(notice.moderator, cast),
          title,
          remixes,
          players,
        }),
      ];
    }
    case "season.deleted":
      return [
        say("notices.season.deleted", { moderator: credit(notice.moderator, cast), title: notice.title }),
      ];
    case "season.invited":
      return [say("notices.season.invited")];
    case "season.wayBack":
      return [say("notices.season.wayBack")];
    case "season.mentions": {
      const mentions = notice.players.map((id) => mention(id, cast));
      return Array.from({ length: Math.ceil(mentions.length / MENTIONS_A_LINE) }, (_, line) =>
        spaced(...mentions.slice(line * MENTIONS_A_LINE, (line + 1) * MENTIONS_A_LINE)),
      );
    }
  }
}
