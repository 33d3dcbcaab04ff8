import { checkUnlocked } from "../game/check.ts";
import type { Event } from "../game/event.ts";
import { FEATURES } from "../game/refusal.ts";
import { leaderboard, type State } from "../game/state.ts";
import { DAY, HOUR } from "../game/vocabulary.ts";
import { countHeadlines, insertHeadline, recentHeadlines } from "../store/headlines.ts";
import { eventHeadlines, type Headline, leaderHeadline, unlockHeadline } from "../text/headlines.ts";
import type { App } from "./app.ts";
import { type Post, post } from "./posts.ts";
import type { SeasonView } from "./view.ts";

/** Within this time the lead makes the news once for each player, and `LEADER_HEADLINES` times in all. */
const LEADER_QUIET = 6 * HOUR;
const LEADER_HEADLINES = 3;

const HEADLINE_LIFE = 2 * DAY;

/** Posts to the news channel, and keeps the first line for `/news`. */
export function announce(app: App, view: SeasonView, news: Post, about?: Omit<Headline, "wordings">): void {
  const { kind = "notice", subject } = about ?? {};
  const text = news.lines[0] ?? "";
  insertHeadline(app.db, { seasonId: view.season.id, seq: news.seq, at: view.now, kind, subject, text });
  post(app, view.season, "news", news);
}

/** Announces what the view's last entry made newsworthy. */
export function reportNews(app: App, view: SeasonView, before: State, events: readonly Event[]): void {
  const { state, seq } = view;
  const report = (headline: Headline, picture?: Post["picture"]): void => {
    const { wordings, kind } = headline;
    const lines = [wordings[countHeadlines(app.db, view.season.id, kind) % wordings.length] as string];
    announce(app, view, { lines, picture, seq, staleAt: view.now + HEADLINE_LIFE }, headline);
  };

  for (const headline of eventHeadlines(events, state, view.names)) report(headline);
  if (state.over) return;
  const leader = newLeader(app, view);
  if (leader) report(leader);
  const features = FEATURES.filter((each) => checkUnlocked(before, each) && !checkUnlocked(state, each));
  if (features.length > 0) report(unlockHeadline(features), { kind: "unlock", seq, features });
}

function newLeader(app: App, { season, state, names, now }: SeasonView): Headline | undefined {
  const [leader, runnerUp] = leaderboard(state);
  if (!leader || !runnerUp || leader.size === runnerUp.size) return undefined;
  const earlier = recentHeadlines(app.db, season.id, { limit: LEADER_HEADLINES, kind: "leader" });
  if (earlier[0]?.subject === leader.id) return undefined;
  const recent = earlier.filter(({ at }) => now - at < LEADER_QUIET);
  if (recent.length === LEADER_HEADLINES || recent.some(({ subject }) => subject === leader.id))
    return undefined;
  return leaderHeadline(leader, runnerUp, names);
}
