import { isUnplayed, leaderboard } from "../game/state.ts";
import { assignRole } from "../store/role-holders.ts";
import { updateSeason } from "../store/seasons.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { Headline, Notice } from "../text/notices/index.ts";
import { ROLE_DUE } from "./changes.ts";
import { serverSeasons } from "./find.ts";
import { keepScores, leagueMoves } from "./league.ts";
import { announce, keepHeadline } from "./news.ts";
import { isComputer } from "./players.ts";
import { post } from "./posts.ts";
import { placingsOf, rankedState } from "./results.ts";
import { awardsOf } from "./story/awards.ts";
import { tallyOf } from "./story/tally.ts";
import { afterPause } from "./timing.ts";
import { type SeasonView, type Tx, thisSecond, viewSeason } from "./view.ts";

/** A tie can put everyone on the podium. */
const MOST_PLACED = 10;

/** Closes a season whose last entry ended it. */
export function finish(tx: Tx, running: SeasonView): SeasonView {
  const { seq, state, now } = running;
  const ended = { ...afterPause(running.season, now), endedAt: now, pausedAt: null };
  const season = updateSeason(tx.db, running.season.id, ended);
  const view = { ...running, season };
  const title = season.name;
  const scores = keepScores(tx, view);
  if (isUnplayed(rankedState(view))) {
    const unplayed = { code: "ending.unplayed", title } as const;
    post(tx, season, "board", { notices: [unplayed], buttons: ["again"], seq });
    tellResult(tx, view, unplayed);
    return view;
  }
  const placings = placingsOf(view);
  const top = placings.filter(({ rank }, place) => rank === 1 || place < 2);
  const result = { code: "ending.result", title, top, remixes: state.remix } as const;
  const placed = placings.filter(({ rank, size }) => rank <= 3 && size > 0).slice(0, MOST_PLACED);
  const awards = awardsOf(view, tallyOf(tx, view));
  const holders = passRole(tx, view, view);
  const roleId = season.winnerRoleId;
  const role: Notice[] = roleId && holders.length > 0 ? [{ code: "ending.role", roleId, holders }] : [];

  post(tx, season, "board", {
    notices: [
      result,
      { code: "ending.podium", placed },
      ...role,
      { code: "ending.awards", awards },
      ...leagueMoves(tx, view, scores),
    ],
    pings: placed.map(({ id }) => id),
    picture: { kind: "podium", seq },
    buttons: ["card", "again"],
    seq,
  });
  post(tx, season, "board", {
    notices: [{ code: "ending.timelapse", title }],
    picture: { kind: "timelapse", after: 0, seq },
    seq,
  });
  post(tx, season, "board", {
    notices: [{ code: "ending.replay", title }],
    picture: { kind: "replay", seq },
    seq,
  });
  for (const award of awards) keepHeadline(tx, view, { code: "ending.award", award }, { seq });
  tellResult(tx, view, result);
  return view;
}

/** The board's channel has had it already. */
function tellResult(tx: Tx, view: SeasonView, result: Headline): void {
  const { season, seq } = view;
  if (season.newsChannelId !== season.boardChannelId) announce(tx, view, result, { seq });
  else keepHeadline(tx, view, result, { seq });
}

/** For an undo of the end: the season is paused since then, and its role goes back. Gives whether it still has an end date. */
export function reopen(tx: Tx, view: SeasonView): boolean {
  const { id, guildId, endsAt, endedAt, winnerRoleId } = view.season;
  // An end that a wrong clock brought is dated in the future.
  const pausedAt = Math.min(endedAt ?? Infinity, thisSecond(tx));
  const kept = endsAt === null || endsAt > pausedAt;
  updateSeason(tx.db, id, { endedAt: null, pausedAt, endsAt: kept ? endsAt : null });
  if (winnerRoleId !== null) {
    const earlier = serverSeasons(tx, guildId).find(
      (each) =>
        each.id !== id &&
        each.winnerRoleId === winnerRoleId &&
        !isUnplayed(rankedState(viewSeason(tx, each))),
    );
    passRole(tx, view, earlier && viewSeason(tx, earlier));
  }
  return kept;
}

/** Has the season's role given to the winners of `won`, and to nobody else. A computer can't hold it, so the best person does. */
function passRole(tx: Tx, { season }: SeasonView, won: SeasonView | undefined): string[] {
  const { guildId, winnerRoleId: roleId, winnerRoleGiverId: giverId } = season;
  if (roleId === null) return [];
  const people = won ? leaderboard(won.state).filter(({ id, size }) => size > 0 && !isComputer(id)) : [];
  const winners = people
    .filter(({ id, rank }) => rank === people[0]?.rank && isDiscordUser(id))
    .map(({ id }) => id);
  assignRole(tx.db, { guildId, roleId }, winners, giverId ?? "");
  tx.commits.emit(ROLE_DUE, guildId);
  return winners;
}
