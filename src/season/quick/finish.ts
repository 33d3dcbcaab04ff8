import type { Action } from "../../game/entry.ts";
import { DAY } from "../../game/vocabulary.ts";
import { updateSeason } from "../../store/seasons.ts";
import { enqueuePost } from "../posts.ts";
import { placingsOf } from "../results.ts";
import type { SeasonView, Tx } from "../view.ts";
import { type Game, gameOf, updateGame } from "./games.ts";
import { addScores } from "./scores.ts";
import { untoldNews } from "./telling.ts";

/** A thread may stay locked for good, and nobody can give a game another. */
const POSTS_KEPT = 7 * DAY;

/** Closes a game that `last` ended. Only one that was played out has a result. */
export function finishGame(tx: Tx, running: SeasonView, last: Action): SeasonView {
  const season = updateSeason(tx.db, running.season.id, { endedAt: running.now });
  const view = { ...running, season };
  const game = gameOf(tx.db, season.id) as Game;
  const closed = last.type === "end" ? (game.closed ?? "moderator") : null;
  updateGame(tx.db, season.id, { closed, turnEndsAt: null, turnNotices: null, turnMessageId: null });
  tx.commits.after(() => tx.countdowns.stop(season.id));
  if (season.kind !== "quick") return view;

  const { notices } = untoldNews(tx.db, view, game);
  const staleAt = view.now + POSTS_KEPT;
  if (closed) {
    enqueuePost(tx, season, "board", {
      notices: [...notices, { code: "game.closed", why: closed }],
      buttons: ["rematch"],
      staleAt,
    });
    return view;
  }
  addScores(tx.db, view);
  const { seq } = view;
  const placed = placingsOf(view);
  enqueuePost(tx, season, "board", {
    notices: [...notices, { code: "game.result", top: placed }, { code: "ending.podium", placed }],
    pings: placed.map(({ id }) => id),
    picture: { kind: "podium", seq },
    buttons: ["rematch"],
    staleAt,
  });
  enqueuePost(tx, season, "board", {
    notices: [{ code: "ending.timelapse", title: season.name }],
    picture: { kind: "timelapse", after: season.startingSeq, seq },
    staleAt,
  });
  return view;
}
