import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/runtime/paths.ts";
import { countRemixesInvolving, entriesTouching } from "../../src/store/player-entries.ts";
import { entries, involvements } from "../../src/store/schema.ts";
import { temporaryFolder } from "../support/folder.ts";
import { fixture } from "../support/play.ts";
import { Table, upload } from "../support/table.ts";

/** Holds the index against a search of the log's text, for everyone that either names. */
function expectIndexed({ app: { db } }) {
  const log = db.select().from(entries).orderBy(entries.seq).all();
  const named = [
    ...log.flatMap(({ seasonId, remixer }) => (remixer ? [[seasonId, remixer]] : [])),
    ...db
      .select()
      .from(involvements)
      .all()
      .map(({ seasonId, playerId }) => [seasonId, playerId]),
  ];
  const everyone = new Map(named.map((each) => [each.join(), each]));
  expect(everyone.size).toBeGreaterThan(1);
  for (const [seasonId, id] of everyone.values()) {
    const mentions = new RegExp(`"(from|owner)":"${id}"`);
    const wanted = log
      .filter((entry) => entry.seasonId === seasonId && entry.inForce)
      .filter(({ remixer, events }) => remixer === id || mentions.test(JSON.stringify(events)));
    expect(entriesTouching(db, seasonId, id, 0).map(({ seq }) => seq)).toEqual(wanted.map(({ seq }) => seq));
    expect(countRemixesInvolving(db, seasonId, id)).toBe(wanted.filter(({ remixer }) => remixer).length);
  }
}

test("a player's entries are indexed through an import, an edit, an undo and Forget me", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true, guildId: "2" });
  await mod.run("season import", { file: upload("crowded.txt", fixture("records/crowded.txt")) });
  const [host, ana, bo] = await table.season();
  await host.edit(`tile G1..H1 ${bo.id}`);
  await ana.remix("attack G1");
  await bo.remix("pass");
  await host.confirm("season undo");
  await ana.press(await ana.press(await ana.run("privacy"), "Forget me"), "Confirm");
  expectIndexed(table);
});

test.each(["1.0.0", "1.1.0", "1.2.0"])(
  "upgrading from %s indexes the log, and archives the remixes that wait to be posted",
  async (release) => {
    const folder = temporaryFolder();
    copyFileSync(packagePath(`test/fixtures/releases/${release}/gridremix.db`), join(folder, "gridremix.db"));
    const table = new Table({ folder });
    expectIndexed(table);
    const waiting = table.app.db.$client
      .prepare("SELECT '-entry-' || seq || '.png' FROM outbox WHERE picture ->> 'kind' = 'remix'")
      .pluck()
      .all();
    await table.restart();
    const files = readdirSync(folder, { recursive: true });
    expect(waiting.filter((end) => !files.some((name) => name.endsWith(end)))).toEqual([]);
  },
);
