import { statSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "../../src/game/vocabulary.ts";
import { english } from "../../src/language/markup.ts";
import { databasePath } from "../../src/runtime/database.ts";
import { Jobs } from "../../src/runtime/jobs.ts";
import { Throttle } from "../../src/runtime/throttle.ts";
import { transact } from "../../src/runtime/transaction.ts";
import packRecord from "../../src/season/pack-record.ts";
import { readRecord } from "../../src/season/records.ts";
import { explainRecordFault } from "../../src/text/record-faults.ts";
import { stopMonotonicClock } from "../support/clock.ts";
import { fixture } from "../support/play.ts";
import { Table, upload } from "../support/table.ts";

/** Bolts across the largest board, each undone. */
function bolts(idLength, count) {
  const [ana, bo] = ["a", "b"].map((letter) => letter.repeat(idLength));
  const start = ["columns 20", "rows 12", "unlock.bolt 0"].map((rule) => `! rule ${rule}`);
  const setUp = [`${ana}: join 1`, `${bo}: join 2`, "! open all", `! tile G1..FB1 ${bo}`, "! put A1 bolt"];
  return [...start, ...setUp, `${ana}: use bolt F1 right\n! undo\n`.repeat(count)].join("\n");
}

const pack = (text) => packRecord({ record: Buffer.from(text), now: Date.parse("2040-01-01") });

test.each([900, 19])(
  "a record with ids of %i characters that would store far more than it holds is refused early",
  (idLength) => {
    const refused = english(explainRecordFault(pack(bolts(idLength, 2000)).fault));
    expect(refused).toContain("The limit is 4 MB and 3 KB an entry");
    expect(Number(/^Line (\d+)/.exec(refused)[1])).toBeLessThan(1200);
  },
);

test("a crowded season is well inside the limit", () => {
  const { bytes, lastSeq } = pack(fixture("records/crowded.txt"));
  expect(bytes / lastSeq).toBeLessThan(1500);
});

test("a server's imports have a limit together, and deleting one gives its space back", async () => {
  const table = new Table();
  const mod = table.person("Mod", { moderator: true });
  const file = upload("big.txt", `title Big\n${bolts(900, 12)}! end`);
  const size = () => {
    table.app.db.$client.pragma("wal_checkpoint(TRUNCATE)");
    return statSync(databasePath(table.folder)).size;
  };
  expect((await mod.run("season import", { file })).text).toContain("Imported");
  expect(size()).toBeGreaterThan(3e6);
  table.app.db.$client.exec("UPDATE seasons SET importedBytes = 249 << 20");
  expect((await mod.run("season import", { file })).text).toContain("limit of 250 MB");
  await mod.confirm("season delete", { season: "Big" });
  await table.pass(MINUTE);
  expect(size()).toBeLessThan(5e5);
});

test("people's jobs and posts' jobs take turns", async () => {
  const jobs = new Jobs();
  onTestFinished(() => jobs.close());
  const done = [];
  const ask = (asker) =>
    readRecord({ jobs, now: Date.now }, async () => Buffer.from("no record"), asker).then(() =>
      done.push(asker ?? "post"),
    );
  await Promise.all([ask("ana"), ask("bo"), ask("cy"), ask(undefined)]);
  expect(done).toEqual(["ana", "post", "bo", "cy"]);
});

test("slow autocomplete must rest after a moment, and quick autocomplete never", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const throttle = new Throttle();
  const complete = (user, milliseconds) =>
    throttle.timed(user, () => vi.advanceTimersByTime(milliseconds), "suggesting");
  for (let key = 0; key < 1000; key++) complete("quick", 15);
  for (let key = 0; key < 8; key++) complete("slow", 270);
  expect(() => complete("slow", 270)).toThrow("Please try again");
});

test("/status counts as a picture", async () => {
  stopMonotonicClock();
  const table = new Table({ throttled: true });
  const [, ana] = await table.season();
  for (let look = 0; look < 12; look++) await ana.run("status");
  expect((await ana.run("status")).text).toContain("a lot at once");
});

test("listeners hear of a commit after it, and never of what was rolled back", () => {
  const { app } = new Table();
  const topic = { name: "test" };
  const heard = [];
  app.commits.on(topic, (key) => heard.push([key, app.db.$client.inTransaction]));
  transact(app, (tx) => {
    tx.commits.emit(topic, "kept");
    const failing = (inner) => {
      inner.commits.emit(topic, "undone");
      throw new Error("no");
    };
    expect(() => transact(tx, failing)).toThrow("no");
  });
  expect(heard).toEqual([["kept", false]]);
});

test("the moderators' role of an ended season can't remove others' HEX-BOX levels", async () => {
  const table = new Table();
  const [mod, ana] = await table.season(["Ana"], { moderators: "77" });
  const level = fixture("../../assets/levels/2-powder-yard.json").replace("Powder Yard", "Own Yard");
  await ana.run("hexbox upload", { file: upload("yard.json", level) });
  await mod.confirm("season end");
  const reply = await table.person("Bo", { roleIds: ["77"] }).run("hexbox remove", { level: "own-yard" });
  expect(reply.text).toContain("for moderators");
});
