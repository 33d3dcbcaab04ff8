import { hasBoost, isBoost } from "../game/boost.ts";
import { leaderboard } from "../game/state.ts";
import type { Attachment } from "../language/message.ts";
import { say } from "../language/text.ts";
import type { Locale } from "../language/wording.ts";
import type { BoardOptions } from "../render/board-picture.ts";
import type { Sample } from "../render/cards/chart.ts";
import type { Purpose } from "../render/painter.ts";
import type { Scene } from "../render/scene.ts";
import type { Storage } from "../runtime/transaction.ts";
import type { Task } from "../runtime/workers.ts";
import { received } from "../runtime/workers.ts";
import { dealsIn } from "../season/gathering/dealt.ts";
import { entriesBetween } from "../season/quick/telling.ts";
import { rankedState } from "../season/results.ts";
import type { Seasons } from "../season/view.ts";
import { remixGapOf, stateAfter } from "../season/view.ts";
import { findEntry, findRemixes, type StoredEntry } from "../store/log.ts";
import { looksOf } from "../store/members.ts";
import type { PostPicture } from "../store/post-schema.ts";
import { findSeason, type Season } from "../store/seasons.ts";
import { archive } from "./archive.ts";
import type { Delivery } from "./channels.ts";
import type { TimelapseJob } from "./timelapse-job.ts";

const CHART_POINTS = 60;

const TIMELAPSE: Task<TimelapseJob, Attachment> = { file: "delivery/timelapse-job.js" };

/** The season after an entry, as it looks at the time `now`. */
export function sceneAfter(
  app: Seasons,
  season: Season,
  seq: number,
  locale: Locale,
  now = app.now(),
): Scene {
  const state = stateAfter(app, season.id, seq);
  return {
    title: season.name,
    state,
    locale,
    looks: looksOf(app.db, season.id),
    dealt: dealsIn(app.db, season, state),
    now,
    remixGap: remixGapOf(app, season.id, state, now),
  };
}

function drawScene(
  app: Delivery,
  purpose: Purpose,
  season: Season,
  scene: Scene,
  options: BoardOptions,
): Promise<Attachment> {
  const { settings, over } = scene.state;
  const boosted = !over && hasBoost(settings) && isBoost(settings, scene.now ?? 0);
  const note = boosted ? say("posts.pinned.boost", { turns: settings["boost.turns"] }) : undefined;
  return app.painter.draw(purpose, "board", scene, { ...options, note, seasonId: season.id });
}

/** The whole board after an entry, with that entry's changes marked, as it looks at the time `at`. */
export function drawBoard(
  app: Delivery,
  purpose: Purpose,
  season: Season,
  seq: number,
  { at, locale, ...options }: BoardOptions & { at?: number; locale: Locale },
): Promise<Attachment> {
  const entry = findEntry(app.db, season.id, seq);
  const events = seq > season.startingSeq ? entry?.events : [];
  return drawScene(app, purpose, season, sceneAfter(app, season, seq, locale, at ?? entry?.at), {
    ...options,
    events,
  });
}

export async function drawAndArchive(
  app: Delivery,
  purpose: Purpose,
  season: Season,
  entry: StoredEntry,
  locale: Locale,
): Promise<Attachment> {
  const scene = sceneAfter(app, season, entry.seq, locale, entry.at);
  const picture = await drawScene(app, purpose, season, scene, { events: entry.events });
  // Meanwhile the season may have been deleted, or someone whom the picture names forgotten.
  const present = findSeason(app.db, season.id) && findEntry(app.db, season.id, entry.seq);
  if (!present) return picture;
  const looks = looksOf(app.db, season.id);
  if (![...scene.looks.keys()].every((id) => looks.has(id)))
    return drawAndArchive(app, purpose, season, present, locale);
  archive(app, season, entry, picture.data);
  return picture;
}

/** The picture of the one post of these remixes. */
function drawRemixes(
  app: Delivery,
  season: Season,
  seqs: readonly number[],
  locale: Locale,
): Promise<Attachment> {
  const entries = seqs.map((seq) => findEntry(app.db, season.id, seq) as StoredEntry);
  const last = entries.at(-1) as StoredEntry;
  const scene = sceneAfter(app, season, last.seq, locale, last.at);
  const remixes = entries.map(({ events }) => events);
  return season.pictures === "close-up"
    ? app.painter.draw("post", "post", scene, { remixes })
    : drawScene(app, "post", season, scene, { events: remixes.flat() });
}

/** Everyone's size at evenly spread remixes, for a chart. */
export function sizeHistory({ db }: Storage, season: Season, latest: number): Sample[] {
  const numbers = Array.from({ length: CHART_POINTS }, (_, index) =>
    Math.ceil(((index + 1) * latest) / CHART_POINTS),
  );
  return findRemixes(db, season.id, [1, ...numbers]).map(({ remix, sizes }) => ({ remix, sizes }));
}

export function drawLeaderboard(
  app: Delivery,
  purpose: Purpose,
  season: Season,
  scene: Scene,
  viewer?: string,
): Promise<Attachment> {
  return app.painter.draw(purpose, "leaderboard", scene, sizeHistory(app, season, scene.state.remix), {
    viewer,
  });
}

/** `asker` is the person who waits for it; a post has none. */
export async function drawTimelapse(
  { jobs, folder }: Pick<Delivery, "jobs" | "folder">,
  span: Omit<TimelapseJob, "folder">,
  asker?: string,
): Promise<Attachment> {
  return received(await jobs.run(TIMELAPSE, () => ({ folder, ...span }), asker));
}

/** `along` are the later remixes that share the post. */
export function drawPostPicture(
  app: Delivery,
  season: Season,
  picture: PostPicture,
  along: readonly number[],
  locale: Locale,
  maxBytes: number,
): Promise<Attachment> {
  const { seq } = picture;
  switch (picture.kind) {
    case "timelapse":
      return drawTimelapse(app, {
        season,
        after: picture.after,
        through: seq,
        maxBytes,
        locale,
      });
    case "remix":
      return drawRemixes(app, season, [seq, ...along], locale);
    case "board":
      return drawBoard(app, "post", season, seq, { locale });
    case "turn": {
      const events = entriesBetween(app.db, season.id, picture.after, seq).flatMap((entry) => entry.events);
      return app.painter.draw("post", "turn", sceneAfter(app, season, seq, locale), events);
    }
    case "leaderboard":
      return drawLeaderboard(app, "post", season, sceneAfter(app, season, seq, locale));
    case "replay":
      return app.replayFile?.(app, season) ?? Promise.reject(new Error("this front end makes no replay"));
    case "place":
      return app.painter.draw("post", "zoom", sceneAfter(app, season, seq, locale), {
        focus: picture.cells,
        highlight: picture.cells,
      });
    case "podium": {
      const scene = sceneAfter(app, season, seq, locale);
      return app.painter.draw(
        "post",
        "podium",
        scene,
        leaderboard(rankedState({ season, state: scene.state })),
      );
    }
    case "unlock":
      return app.painter.draw("post", "unlock", sceneAfter(app, season, seq, locale), picture.features);
  }
}
