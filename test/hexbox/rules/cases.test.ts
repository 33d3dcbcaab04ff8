import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { replayBattle } from "../../../src/hexbox/replay.ts";
import { battleReport } from "../../../src/hexbox/rules/report.ts";
import { levelOf } from "../support.ts";

const cases = JSON.parse(readFileSync(new URL("../../fixtures/hexbox-cases.json", import.meta.url), "utf8"));

/** In a case, null under a tile's name means that nothing is there. */
function withAbsent(expected, actual) {
  for (const section of ["units", "objects", "tags"])
    for (const tile of Object.keys(expected[section] ?? {})) actual[section][tile] ??= null;
  return actual;
}

test.each(cases.map((one) => [one.name, one]))("%s", (_, { level, actions, expect: expected }) => {
  const played = replayBattle(levelOf(level), actions.join("\n"));
  expect(played.ok ? withAbsent(expected, battleReport(played.battle)) : { error: played }).toMatchObject(
    expected,
  );
});
