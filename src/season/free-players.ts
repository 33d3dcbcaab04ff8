import { noteModerator } from "../store/moderation.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { Notice } from "../text/notices/index.ts";
import { append } from "./append.ts";
import { post } from "./posts.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

/** Kicks each of them, with one post, and gives how many that was: one of the kicks may end the season. */
export function freePlayers(tx: Tx, start: SeasonView, ids: readonly string[], moderator: Person): number {
  const players: string[] = [];
  let view = start;
  for (const player of ids) {
    const after = append(tx, view, { type: "kick", player }, { moderator, unposted: true });
    if ("refusal" in after) continue;
    players.push(player);
    view = after;
  }
  if (players.length === 0) return 0;
  const { season, seq } = view;
  const notices: Notice[] = [
    {
      code: "moderation.freed",
      moderator: noteModerator(tx.db, season.guildId, moderator),
      count: players.length,
    },
    { code: "season.mentions", players },
  ];
  post(tx, season, "board", {
    notices,
    pings: players.filter(isDiscordUser),
    picture: { kind: "board", seq },
    seq,
  });
  return players.length;
}
