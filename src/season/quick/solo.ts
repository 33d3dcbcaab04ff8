// Practice and the local quick game: one person against the computer, with no clock and no posts.
import { nextPlayer } from "../../game/rounds.ts";
import type { PlayerId } from "../../game/vocabulary.ts";
import { transact } from "../../runtime/transaction.ts";
import { newestInForce } from "../../store/log.ts";
import { deleteSeason, findSeason, type Season } from "../../store/seasons.ts";
import { type Reply, replyTo } from "../../text/replies.ts";
import { isComputer } from "../players.ts";
import { type Person, type Seasons, type SeasonView, type Tx, viewSeason } from "../view.ts";
import { dealGame } from "./deal.ts";
import { gameOf, practiceOf } from "./games.ts";
import { advanceGame } from "./turns.ts";

/** Three rounds of lessons, one to play freely, and two of the calm. */
const PRACTICE_ROUNDS = 6;
/** Two rounds of the largest table, with the calm between them. */
const MOST_REPLIES = 11;

export function isSolo({ kind }: Season): boolean {
  return kind === "practice" || kind === "local";
}

/** A person's practice under way, or else a new one in place of their last. */
export function openPractice(tx: Tx, guildId: string, person: Person, title: string): SeasonView {
  const last = practiceOf(tx, guildId, person.id);
  if (last?.endedAt === null) return viewSeason(tx, last);
  if (last) deleteSeason(tx.db, last.id);
  const deal = { guildId, title, computers: 1, level: "easy", rounds: PRACTICE_ROUNDS } as const;
  return dealGame(tx, { kind: "practice", people: [person], ...deal });
}

/** Plays the computers up to the person's turn, or to the end, without waiting for the schedule. */
export function playReplies(app: Seasons, { id }: Season): SeasonView {
  const current = (): SeasonView => viewSeason(app, findSeason(app.db, id) as Season);
  for (let view = current(); ; view = current()) {
    const game = gameOf(app.db, id);
    const isDue = game && isComputer(nextPlayer(view.state) ?? "");
    if (!isDue || !transact(app, (tx) => advanceGame(tx, view, game))) return view;
  }
}

/** The remixes since the player's own, oldest first. Of a long run, only the last. */
export function repliesTo({ db }: Seasons, { season }: SeasonView, player: PlayerId): Reply[] {
  const entries = newestInForce(db, season.id, MOST_REPLIES).reverse();
  const since = entries.slice(entries.findLastIndex(({ remixer }) => remixer === player) + 1);
  return since.flatMap(({ events }) => replyTo(player, events) ?? []);
}
