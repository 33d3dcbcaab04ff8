import { leaderboard, type Standing, type State } from "../game/state.ts";
import { count, list } from "./format.ts";
import type { Names } from "./names.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

export function rankLabel(rank: number): string {
  return MEDALS[rank - 1] ?? `\`${rank}.\``;
}

export function standingLine({ id, rank, size, points, frozenThrough }: Standing, names: Names): string {
  const land = size > 0 ? count(size, "tile") : "out";
  return `${rankLabel(rank)} **${names(id)}** · ${land} · ${count(points, "point")}${frozenThrough ? " ❄️" : ""}`;
}

export function topLines(state: State, names: Names, places: number): string[] {
  return leaderboard(state)
    .slice(0, places)
    .map((standing) => standingLine(standing, names));
}

export function describeResult(state: State, names: Names): string {
  const winners = leaderboard(state).filter(({ rank }) => rank === 1);
  if (winners.length === 0) return "Nobody joined.";
  const who = list(
    winners.map(({ id }) => `**${names(id)}**`),
    5,
  );
  return `${who} ${winners.length === 1 ? "wins" : "share the win"}, after ${count(state.remix, "remix")}.`;
}
