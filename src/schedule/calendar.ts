import { type BoostWeek, boostWeek, hasBoost } from "../game/boost.ts";
import { livingPlayers } from "../game/state.ts";
import { DAY, HOUR } from "../game/vocabulary.ts";
import { append } from "../season/append.ts";
import { refreshPin } from "../season/changes.ts";
import { announce, keepHeadline } from "../season/news.ts";
import { mayPing } from "../season/pings.ts";
import { post } from "../season/posts.ts";
import { placingsOf } from "../season/results.ts";
import { unlockDates, unlockNow } from "../season/unlocks.ts";
import type { SeasonView, Tx } from "../season/view.ts";
import { preferencesOf } from "../store/members.ts";
import { hasOccasion } from "../store/seasons.ts";
import { WAY_IN } from "../text/notices/buttons.ts";
import { isDiscordUser } from "../text/notices/cast.ts";
import type { Notice } from "../text/notices/index.ts";
import type { DueTask } from "./task.ts";
import { once } from "./task.ts";

/** A season of one day would open with its last. */
const SHORT_WARNING = 3 * HOUR;

/** The end, its warning, and the unlocks that must come in time for it. */
export function deadlineTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { endsAt, pausedFor, startedAt } = view.season;
  if (endsAt === null) return [];
  const isShort = endsAt - pausedFor - startedAt <= DAY;
  const warning = endsAt - (isShort ? SHORT_WARNING : DAY);
  return [
    { at: endsAt, run: () => append(tx, view, { type: "end" }, {}) },
    ...unlockTasks(tx, view),
    // A pause moves the end date, but brings no second last day.
    ...once(tx, view, `warning ${endsAt - pausedFor}`, warning, () => warn(tx, view, endsAt, isShort)),
  ];
}

/** It goes where the players are, and pings those who still have land. */
function warn(tx: Tx, view: SeasonView, endsAt: number, isShort: boolean): void {
  const { season, state, seq } = view;
  const code = isShort ? "calendar.lastHours" : "calendar.lastDay";
  const warning = { code, title: season.name, endsAt, top: placingsOf(view).slice(0, 2) } as const;
  const pings = livingPlayers(state)
    .map(({ id }) => id)
    .filter((id) => mayPing(tx.db, season.guildId, id));
  keepHeadline(tx, view, warning, {});
  post(tx, season, "board", {
    notices: [warning, { code: "season.mentions", players: pings }],
    pings,
    picture: { kind: "leaderboard", seq },
    buttons: WAY_IN,
    staleAt: endsAt,
  });
}

/** After an undo they wait for the next entry, or no moderator could undo past their rule lines. */
function unlockTasks(tx: Tx, view: SeasonView): DueTask[] {
  if (view.seq !== view.head.seq) return [];
  const dates = [...unlockDates(tx, view)];
  const due = dates.filter(([, at]) => at <= view.now).map(([feature]) => feature);
  return dates.map(([, at]) => ({ at, run: () => unlockNow(tx, view, due) }));
}

/** Only the latest boost is ever announced, so downtime can't pile announcements up. */
export function boostTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { settings } = view.state;
  if (!hasBoost(settings)) return [];
  const week = boostWeek(settings, view.now);
  const starting = (which: BoostWeek): DueTask[] =>
    once(tx, view, `boost ${which.start}`, which.start, () => announceBoost(tx, view, which));
  const announced = hasOccasion(tx.db, view.season.id, `boost ${week.start}`);
  const thisWeek = announced
    ? once(tx, view, `boost ${week.start} over`, week.end, () => refreshPin(tx, view.season.id))
    : starting(week).filter(() => view.now < week.end);
  // Looking ahead with a copy of the settings leaves this week in `boostWeek`'s memory.
  return thisWeek.length > 0 ? thisWeek : starting(boostWeek({ ...settings }, week.nextStart));
}

function announceBoost(tx: Tx, view: SeasonView, week: BoostWeek): void {
  const { season, state } = view;
  const end = Math.min(week.end, season.endsAt ?? Infinity);
  const extras = { buttons: WAY_IN, staleAt: end };
  announce(tx, view, { code: "calendar.boost", turns: state.settings["boost.turns"], end }, extras);
  refreshPin(tx, season.id);

  const pings = livingPlayers(state)
    .map(({ id }) => id)
    .filter((id) => isDiscordUser(id) && preferencesOf(tx.db, season.guildId, id).pingBoost);
  if (pings.length === 0) return;
  const notices: Notice[] = [
    { code: "calendar.boostForYou", end },
    { code: "season.mentions", players: pings },
  ];
  post(tx, season, "board", { ...extras, notices, pings });
}
