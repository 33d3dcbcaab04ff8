// The reports on 28-day seasons under `fair`.

import { POWERUPS } from "../../src/game/powerups/index.ts";
import { CLOCK_START } from "../../src/game/record/limits.ts";
import { DAY } from "../../src/game/vocabulary.ts";
import { ruleSet } from "../../src/season/presets.ts";
import { mean, meanWithRange, quantile, ratioWithRange, table, winsWithRange } from "./figures.ts";
import { FIRST_SEED, type Field, playSeason, type Result, type Strategy } from "./season.ts";
import {
  buildsWalls,
  computer,
  followsTopHint,
  hoards,
  huntsTheLeader,
  neverShops,
  sensible,
  spendsOn,
  takesTheEasiest,
  withHabit,
} from "./strategies.ts";

const PLAYERS = 24;
const FAIR = ruleSet("fair", true);

const daily = (strategy: Strategy): Strategy => withHabit({ visitEvery: DAY }, strategy);
const quitting = (days: number, strategy: Strategy): Strategy =>
  withHabit({ quitsAt: CLOCK_START + days * DAY }, strategy);

/** A season takes as many as it needs from the top, so each sort is spread over the list. */
const CROWD: Strategy[] = [
  sensible,
  quitting(2, takesTheEasiest),
  daily(sensible),
  huntsTheLeader,
  quitting(6, sensible),
  daily(takesTheEasiest),
  computer("normal"),
  quitting(4, daily(sensible)),
  spendsOn("boom"),
  daily(followsTopHint),
  quitting(1, sensible),
  daily(computer("normal")),
  quitting(7, takesTheEasiest),
  sensible,
  daily(huntsTheLeader),
  quitting(3, computer("normal")),
  takesTheEasiest,
  quitting(5, followsTopHint),
  daily(sensible),
  daily(spendsOn("boom")),
];

/** For each group of the field, its results in each season. */
function playSeasons(field: Field, seasons: number): Result[][][] {
  const played = Array.from({ length: seasons }, (_, index) =>
    playSeason({ field, settings: FAIR }, FIRST_SEED + index),
  );
  return field.map((_, group) => played.map((results) => results.filter((each) => each.group === group)));
}

/** The mixed crowd fills the other seats. */
function amongCrowd(tested: Field, seasons: number): Result[][][] {
  const seats = PLAYERS - tested.reduce((sum, [count]) => sum + count, 0);
  const crowd = CROWD.slice(0, seats).map((strategy) => [1, strategy] as const);
  return playSeasons([...tested, ...crowd], seasons).slice(0, tested.length);
}

/** Four sensible players share each season, since a single one wins too seldom to measure. */
function againstSensible(plans: Record<string, Strategy>, seasons: number): string {
  const field = Object.values(plans).map((strategy) => [1, strategy] as const);
  const groups = amongCrowd([[4, sensible], ...field], seasons).map((group) => group.flat());
  const winsOf = (results: readonly Result[]): number => results.filter(({ rank }) => rank === 1).length;
  const [usual = []] = groups;
  return table(
    ["Player", "Wins in 100", "Times the sensible player's", "Mean tiles"],
    groups.map((results, group) => [
      ["Sensible", ...Object.keys(plans)][group] as string,
      winsWithRange(winsOf(results), results.length),
      group === 0 ? "" : ratioWithRange(winsOf(results), results.length, winsOf(usual), usual.length),
      Math.round(mean(results.map(({ size }) => size))),
    ]),
  );
}

export function hoarders(seasons: number): string {
  return againstSensible({ "Bolt hoarder": hoards("bolt"), "Nuke hoarder": hoards("nuke") }, seasons);
}

export function walls(seasons: number): string {
  return againstSensible({ "Wall builder": buildsWalls() }, seasons);
}

export function firstButton(seasons: number): string {
  const field = [
    [1, daily(followsTopHint)],
    [PLAYERS - 1, computer("normal")],
  ] as const;
  const ranks = (playSeasons(field, seasons)[0] ?? []).flat().map(({ rank }) => rank);
  const span = (from: number, to: number): string => `${quantile(ranks, from)}–${quantile(ranks, to)}`;
  const topHalf = ranks.filter((rank) => rank <= PLAYERS / 2).length;
  return table(
    ["Median rank", "Middle half", "Best to worst", "Top half, in 100"],
    [[quantile(ranks, 0.5), span(0.25, 0.75), span(0, 1), winsWithRange(topHalf, seasons)]],
  );
}

/** Each kind has one buyer in every season, beside two players of the same style who never shop. */
export function powerups(seasons: number): string {
  const gains = (plain: Strategy, buyer: typeof spendsOn): string[] => {
    const buyers = POWERUPS.map((kind) => [1, buyer(kind)] as const);
    const [control = [], ...sizes] = amongCrowd([[2, plain], ...buyers], seasons).map((group) =>
      group.map((results) => mean(results.map(({ size }) => size))),
    );
    return sizes.map((own) => meanWithRange(own.map((size, season) => size - (control[season] as number))));
  };
  const columns = [gains(neverShops, spendsOn), gains(buildsWalls(), buildsWalls)];
  return table(
    ["Powerup", "For an attacker", "For a wall builder"],
    POWERUPS.map((kind, row) => [kind, ...columns.map((column) => column[row] as string)]),
  );
}
