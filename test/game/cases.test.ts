import { expect, test } from "vitest";
import { replay } from "../../src/game/record/replay.ts";
import { report } from "../../src/game/record/report.ts";
import { fixture, play } from "../support/play.ts";

const cases = ["rules-cases.json", "fair-play.json", "rounds.json", "truces.json"].flatMap((name) =>
  JSON.parse(fixture(name)),
);

test.each(cases)("$name", ({ record, expect: wanted }) => {
  const result = replay(record.join("\n"));
  if (wanted.error) {
    expect({ line: result.line, code: result.refusal?.code }).toMatchObject(wanted.error);
    return;
  }
  expect(result.refusal).toBeUndefined();
  const { players = {}, tiles = {}, ...rest } = wanted;
  const actual = report(result.state, result.at);
  expect(actual).toMatchObject(rest);
  const byId = Object.fromEntries(actual.players.map((player) => [player.id, player]));
  const pick = (from, keys) => Object.fromEntries(Object.keys(keys).map((key) => [key, from[key] ?? null]));
  expect(pick(byId, players)).toMatchObject(players);
  expect(pick(actual.tiles, tiles)).toMatchObject(tiles);
});

test.each(["crowded", "long"])("the %s season replays to its known state", (name) => {
  expect(report(play(fixture(`records/${name}.txt`)))).toEqual(JSON.parse(fixture(`records/${name}.json`)));
});
