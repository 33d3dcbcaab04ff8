import { isUnplayed, leaderboard, type Standing, type State } from "../game/state.ts";
import { isFrozen } from "../game/targets.ts";
import { allOf, bold, code, dotted, say, spaced, type Text } from "../language/text.ts";
import type { Names } from "./names.ts";

/** What the news keeps of a standing. */
export type Placing = Pick<Standing, "id" | "rank" | "size" | "points">;

const MEDALS = ["🥇", "🥈", "🥉"];

export function rankLabel(rank: number): Text {
  return MEDALS[rank - 1] ?? code(`${rank}.`);
}

export function placingLine({ rank, size, points }: Placing, name: Text): Text {
  return dotted(
    spaced(rankLabel(rank), bold(name)),
    size > 0 ? say("common.tiles", { count: size }) : say("standings.out"),
    say("common.points", { count: points }),
  );
}

/** With `now`, it marks who is frozen. */
export function standingLine(standing: Standing, names: Names, now?: number): Text {
  const frozen = now !== undefined && isFrozen(standing, now);
  return spaced(placingLine(standing, names(standing.id)), frozen && "❄️");
}

export function topLines(state: State, names: Names, places: number, now?: number): Text[] {
  return leaderboard(state)
    .slice(0, places)
    .map((standing) => standingLine(standing, names, now));
}

/** On one line. */
export function topThreeOf(top: readonly Placing[], names: Names): Text {
  return dotted(
    ...top
      .slice(0, 3)
      .filter(({ size }) => size > 0)
      .map(({ id, rank, size }) => spaced(rankLabel(rank), names(id), String(size))),
  );
}

export function describeLead(state: State, names: Names): Text {
  return describeLeadOf(leaderboard(state), names);
}

export function describeLeadOf([first, second]: readonly Placing[], names: Names): Text {
  if (!first) return say("standings.lead.nobody");
  if (!second) return say("standings.lead.alone", { first: names(first.id), tiles: first.size });
  const pair = { first: names(first.id), second: names(second.id) };
  return first.size === second.size
    ? say("standings.lead.level", { ...pair, tiles: first.size })
    : say("standings.lead.ahead", { ...pair, tiles: first.size - second.size });
}

interface Margin {
  how: "alone" | "shared" | "onPoints" | "onTiles";
  tiles: number;
  points: number;
  rivalPoints: number;
}

function marginOf([first, second]: readonly Placing[]): Margin {
  if (!first || !second) return { how: "alone", tiles: 0, points: 0, rivalPoints: 0 };
  const tiles = first.size - second.size;
  const how = second.rank === 1 ? "shared" : tiles === 0 ? "onPoints" : "onTiles";
  return { how, tiles, points: first.points, rivalPoints: second.points };
}

/** A heading: "Ana wins by 3 tiles". */
export function describeWin(standings: readonly Placing[], winners: Text): Text {
  const { how, ...margin } = marginOf(standings);
  return say(`standings.win.${how}`, { ...margin, winners });
}

export function describeResult(state: State, names: Names): Text {
  if (isUnplayed(state)) return say("standings.result.unplayed");
  return describeResultOf(leaderboard(state), state.remix, names);
}

export function describeResultOf(standings: readonly Placing[], remixes: number, names: Names): Text {
  const winners = standings.filter(({ rank }) => rank === 1).map(({ id }) => bold(names(id)));
  if (winners.length === 0)
    return say(remixes === 0 ? "standings.result.nobody" : "standings.result.computers");
  const { how, ...margin } = marginOf(standings);
  return say(`standings.result.${how}`, { ...margin, winners: allOf(winners, 5), remixes });
}
