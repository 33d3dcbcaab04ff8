import { DAY, HOUR } from "../../game/vocabulary.ts";
import { countHeadlines, headlinesSince, type StoredHeadline } from "../../store/headlines.ts";
import { updateSeason } from "../../store/seasons.ts";
import type { HeadlineKind } from "../../text/headlines.ts";
import { WAY_IN } from "../../text/notices/buttons.ts";
import type { Notice } from "../../text/notices/index.ts";
import { announce, keepHeadline } from "../news.ts";
import { post } from "../posts.ts";
import { placingsOf } from "../results.ts";
import { playingTime } from "../timing.ts";
import type { SeasonView, Tx } from "../view.ts";
import { gainOf, hitsSince, type Progress, periodSince } from "./period.ts";
import { type Candidate, findStories } from "./stories.ts";
import { fightsIn, tallyOf } from "./tally.ts";
import { truceStories } from "./truces.ts";

/** What a story must weigh to be a digest's first, second and third. */
const LEAST_WEIGHTS = [26, 30, 40];
const YESTERDAY = 36 * HOUR;
const MEMORY = 6 * DAY;

/** These read alike. */
function familyOf(kind: HeadlineKind): HeadlineKind {
  return kind === "raid" ? "feud" : kind;
}

/** What a story still weighs for someone who read the last days' news, oldest first. */
function freshWeight(
  { story, weight, cast }: Candidate,
  told: readonly StoredHeadline[],
  now: number,
): number {
  // A change of the lead is news unless it was told as it happened, and less so where it changes daily.
  if (story.kind === "leader") {
    const changes = told.filter(({ kind, at }) => kind === "leader" && now - at < 2 * YESTERDAY);
    return changes.at(-1)?.subject === story.subject ? 0 : weight * 0.65 ** Math.max(0, changes.length - 1);
  }
  return told.reduce((fresh, earlier) => {
    const recent = now - earlier.at < YESTERDAY;
    const sameKind = familyOf(earlier.kind) === familyOf(story.kind);
    const sameCast = cast.includes(earlier.subject ?? "");
    if (sameKind && sameCast) return recent ? 0 : fresh * (weight > earlier.weight + 10 ? 0.9 : 0.6);
    if (sameKind) return fresh * (recent ? 0.8 : 0.95);
    return recent && sameCast ? fresh * 0.8 : fresh;
  }, weight);
}

function chooseStories(
  found: readonly Candidate[],
  told: readonly StoredHeadline[],
  now: number,
): Candidate[] {
  const chosen: Candidate[] = [];
  for (const least of LEAST_WEIGHTS) {
    const [best] = found
      .filter((each) =>
        chosen.every((other) => other !== each && !other.cast.some((id) => each.cast.includes(id))),
      )
      .map((each) => {
        const alike = chosen.filter(({ story }) => familyOf(story.kind) === familyOf(each.story.kind)).length;
        return { each, weight: freshWeight(each, told, now) * 0.5 ** alike };
      })
      .sort((a, b) => b.weight - a.weight);
    if (best && best.weight >= least) chosen.push(best.each);
  }
  return chosen;
}

export function postDigest(tx: Tx, view: SeasonView): void {
  const { season, state, seq, now } = view;
  updateSeason(tx.db, season.id, { digestSeq: seq });
  const tally = tallyOf(tx, view);
  const period = periodSince(tx, view, tally, season.digestSeq);
  if (period.remixes <= 0 || period.players.length === 0) return;
  const { played, length } = playingTime(view);
  const progress = length === undefined ? 0.5 : played / length;
  const daysLeft = length === undefined ? undefined : Math.floor((length - played) / DAY);
  const taken = hitsSince(tx, view, season.digestSeq);
  const day = { ...period, kept: view.dealt.length, state, now, tally, taken, progress, daysLeft };
  const found = [...findStories(day), ...truceStories(day)];
  const stories = chooseStories(found, headlinesSince(tx.db, season.id, now - MEMORY), now);

  const date = { day: Math.floor(played / DAY) + 1, days: Math.ceil((length ?? 0) / DAY) };
  const top = placingsOf(view).slice(0, 3);
  const extras = { buttons: WAY_IN, staleAt: now + DAY };
  if (stories.length === 0) {
    announce(tx, view, { code: "digest.quiet", ...date, remixes: period.remixes, top }, extras);
    return;
  }
  // The last one kept is the first that `/news` shows.
  const told = stories.toReversed().map(({ story, weight }) => {
    const headline = {
      code: "digest.story",
      story,
      turn: countHeadlines(tx.db, season.id, story.kind),
    } as const;
    keepHeadline(tx, view, headline, { kind: story.kind, subject: story.subject, weight });
    return headline;
  });
  const pictured = stories.find(({ place }) => place.length > 0);
  post(tx, season, "news", {
    ...extras,
    notices: [{ code: "digest.heading", ...date }, ...told.reverse(), { code: "digest.top", top }],
    picture: pictured ? { kind: "place", seq, cells: pictured.place } : { kind: "leaderboard", seq },
  });
}

export function postRecap(tx: Tx, view: SeasonView): void {
  const { season, seq, now } = view;
  updateSeason(tx.db, season.id, { recapSeq: seq });
  // The whole season's timelapse is about to come.
  if (season.endsAt !== null && season.endsAt - now < DAY) return;
  const tally = tallyOf(tx, view);
  const { remixes, players } = periodSince(tx, view, tally, season.recapSeq);
  if (remixes <= 0) return;
  const byGain = players.filter(({ left }) => !left).sort((a, b) => gainOf(b) - gainOf(a));
  const change = (
    code: "digest.gain" | "digest.loss",
    sign: 1 | -1,
    player: Progress | undefined,
  ): Notice[] =>
    player && sign * gainOf(player) > 0 ? [{ code, player: player.id, tiles: sign * gainOf(player) }] : [];
  const [border] = fightsIn(tally.week).sort((a, b) => b.won + b.lost - a.won - a.lost);
  const idAt = (seat: number): string => view.state.players[seat]?.id ?? "";
  const notices: Notice[] = [
    ...change("digest.gain", 1, byGain[0]),
    ...change("digest.loss", -1, byGain.at(-1)),
    border
      ? {
          code: "digest.border",
          players: [idAt(border.taker), idAt(border.victim)],
          tiles: border.won + border.lost,
        }
      : { code: "digest.peace" },
  ];
  announce(
    tx,
    view,
    { code: "digest.recap", remixes },
    {
      notices,
      picture: { kind: "timelapse", after: season.recapSeq, seq },
      buttons: WAY_IN,
      staleAt: now + 7 * DAY,
    },
  );
}
