import { type BoostWeek, boostWeek, hasBoost } from "../game/boost.ts";
import { livingPlayers } from "../game/state.ts";
import { DAY } from "../game/vocabulary.ts";
import { append } from "../season/append.ts";
import { refreshPin } from "../season/changes.ts";
import { announce } from "../season/news.ts";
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

/** The end, its warning, and the unlocks that must come in time for it. */
export function deadlineTasks(tx: Tx, view: SeasonView): DueTask[] {
  const { endsAt, pausedFor, name } = view.season;
  if (endsAt === null) return [];
  const warn = (): void => {
    const top = placingsOf(view).slice(0, 2);
    announce(
      tx,
      view,
      { code: "calendar.lastDay", title: name, endsAt, top },
      {
        picture: { kind: "leaderboard", seq: view.seq },
        buttons: WAY_IN,
        staleAt: endsAt,
      },
    );
  };
  return [
    { at: endsAt, run: () => append(tx, view, { type: "end" }, {}) },
    ...unlockTasks(tx, view),
    // A pause moves the end date, but brings no second last day.
    ...once(tx, view, `warning ${endsAt - pausedFor}`, endsAt - DAY, warn),
  ];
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
    ? once(tx, view, `boost ${week.start} over`, week.end, () => announceBoostEnd(tx, view, week))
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

function announceBoostEnd(tx: Tx, view: SeasonView, { end, nextStart }: BoostWeek): void {
  refreshPin(tx, view.season.id);
  const staleAt = Math.min(end + DAY, nextStart);
  if (view.now >= staleAt) return;
  const next = nextStart < (view.season.endsAt ?? Infinity) ? nextStart : null;
  const { turns } = view.state.settings;
  announce(tx, view, { code: "calendar.boostOver", turns, next }, { buttons: WAY_IN, staleAt });
}
