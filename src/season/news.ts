import { sealedBlocks } from "../game/board.ts";
import { checkUnlocked } from "../game/check.ts";
import { type Event, eventsOf } from "../game/event.ts";
import { FEATURES } from "../game/refusal.ts";
import { findPlayer, leaderboard, type State } from "../game/state.ts";
import { DAY, HOUR, MINUTE } from "../game/vocabulary.ts";
import { countHeadlines, headlinesSince, insertHeadline, recentHeadlines } from "../store/headlines.ts";
import { noteModerator } from "../store/moderation.ts";
import { describeLosses } from "../text/events.ts";
import { eventHeadlines, type Filing, type NewsItem } from "../text/headlines.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { Headline, Notice } from "../text/notices/index.ts";
import { type Post, post } from "./posts.ts";
import { rankedState } from "./results.ts";
import type { Person, SeasonView, Tx } from "./view.ts";

const HEADLINE_LIFE = 2 * DAY;

/** The digest tells of the lead. Between digests it takes a clear margin and a quiet day, except in the last hours. */
const LEAD = { share: 0.1, quiet: DAY, closing: 12 * HOUR, closingQuiet: 3 * HOUR };

/** Thefts are many, so one stands for those of the next days. */
const THEFT_QUIET = 3 * DAY;

/** A blow this soon after a truce was lying in wait. */
const AMBUSH = HOUR;

/** Keeps news for `/news`. Undoing entry `seq` takes it back. */
export function keepHeadline(
  tx: Tx,
  { season, now }: SeasonView,
  headline: Headline,
  { kind = "notice", subject, weight = 0, seq }: Partial<Filing> & { seq?: number },
): void {
  insertHeadline(tx.db, {
    seasonId: season.id,
    seq,
    at: now,
    kind,
    subject,
    weight: Math.round(weight),
    headline,
  });
}

/** Posts a headline to the news channel, with any further notices under it, and keeps it for `/news`. */
export function announce(
  tx: Tx,
  view: SeasonView,
  headline: Headline,
  { notices = [], ...extras }: Partial<Post> = {},
): void {
  keepHeadline(tx, view, headline, { seq: extras.seq });
  post(tx, view.season, "news", { ...extras, notices: [headline, ...notices] });
}

/** Announces what the view's last entry made newsworthy. */
export function reportNews(tx: Tx, view: SeasonView, before: State, events: readonly Event[]): void {
  const { season, state, seq } = view;
  const report = (item: NewsItem, extras?: Pick<Post, "picture" | "buttons">): void => {
    const headline = { ...item.headline, turn: countHeadlines(tx.db, season.id, item.kind) };
    keepHeadline(tx, view, headline, { ...item, seq });
    post(tx, season, "news", { ...extras, notices: [headline], seq, staleAt: view.now + HEADLINE_LIFE });
  };

  for (const item of eventHeadlines(events, state)) {
    const { cells } = item;
    // The board's channel has told of a truce.
    if (item.kind === "truce") keepHeadline(tx, view, item.headline, { ...item, seq });
    else if (isNews(tx, view, item)) report(item, { picture: cells && { kind: "place", seq, cells } });
  }
  if (state.over) return;
  const blow = firstBlow(tx, view, before, events);
  if (blow) report(blow);
  const leader = newLeader(tx, view, before);
  if (leader) report(leader);
  const features = FEATURES.filter((each) => checkUnlocked(before, each) && !checkUnlocked(state, each));
  if (features.length > 0)
    report(
      { kind: "unlock", headline: { code: "news.unlock", features } },
      {
        picture: { kind: "unlock", seq, features },
        buttons: ["shop"],
      },
    );
  if (mayRejoin(state) && !mayRejoin(before)) inviteBack(tx, view, before);
}

/** A bolt or a nuke is news when it is the season's biggest yet. */
function isNews(tx: Tx, { season, now }: SeasonView, { kind, weight = 0 }: Filing): boolean {
  if (kind !== "strike" && kind !== "theft") return true;
  const [last] = recentHeadlines(tx.db, season.id, { limit: 1, kind });
  return !last || (kind === "strike" ? weight > last.weight : now - last.at >= THEFT_QUIET);
}

/** The first blow between two whose truce has only just ended. */
function firstBlow(
  tx: Tx,
  { season, now }: SeasonView,
  before: State,
  events: readonly Event[],
): NewsItem | undefined {
  const [published] = eventsOf(events, "published");
  const striker = published && findPlayer(before, published.player);
  if (!striker?.truce) return undefined;
  const { partner, until } = striker.truce;
  if (now < until || now - until >= AMBUSH || !describeLosses(events).has(partner)) return undefined;
  const isTold = headlinesSince(tx.db, season.id, until - 1).some(
    ({ kind, subject }) => kind === "peace-over" && (subject === striker.id || subject === partner),
  );
  const minutes = Math.floor((now - until) / MINUTE);
  const headline = { code: "truce.struck", player: striker.id, partner, minutes } as const;
  return isTold ? undefined : { kind: "peace-over", subject: striker.id, headline };
}

function newLeader(tx: Tx, view: SeasonView, before: State): NewsItem | undefined {
  const { season, now } = view;
  const [leader, runnerUp] = leaderboard(rankedState(view));
  if (!leader || !runnerUp || leader.size === runnerUp.size) return undefined;
  const closing = season.endsAt !== null && season.endsAt - now < LEAD.closing;
  const [former, next] = leaderboard(rankedState({ season, state: before }));
  if (former?.id === leader.id && former.size !== next?.size) return undefined;
  if (!closing && leader.size - runnerUp.size < LEAD.share * leader.size) return undefined;
  const [last] = recentHeadlines(tx.db, season.id, { limit: 1, kind: "leader" });
  if (last && now - last.at < (closing ? LEAD.closingQuiet : LEAD.quiet)) return undefined;
  const headline = {
    code: "news.leader",
    leader: { id: leader.id, size: leader.size },
    chaser: { id: runnerUp.id, size: runnerUp.size },
    endsAt: closing ? season.endsAt : null,
  } as const;
  return { kind: "leader", subject: leader.id, headline };
}

function mayRejoin({ settings, board }: State): boolean {
  return settings.rejoin && sealedBlocks(board).length > 0;
}

/** For those who went out while there was no way back. */
function inviteBack(tx: Tx, { season, seq, now }: SeasonView, before: State): void {
  const pings = before.players
    .filter(({ id, size, left }) => size === 0 && !left && isDiscordUser(id))
    .map(({ id }) => id);
  if (pings.length === 0) return;
  const notices: Notice[] = [{ code: "season.wayBack" }, { code: "season.mentions", players: pings }];
  post(tx, season, "board", { notices, pings, buttons: ["rejoin"], seq, staleAt: now + HEADLINE_LIFE });
}

/** A moderator's own news, with their own Markdown. */
export function announceText(tx: Tx, view: SeasonView, person: Person, text: string): void {
  const moderator = noteModerator(tx.db, view.season.guildId, person);
  announce(tx, view, { code: "moderation.announcement", moderator, text });
}
