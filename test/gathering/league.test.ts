import { expect, test } from "vitest";
import { DAY } from "../../src/game/vocabulary.ts";
import { findMember } from "../../src/store/members.ts";
import { audioOf, insertTrack, playlistOf } from "../../src/store/tracks.ts";
import { Table } from "../support/table.ts";
import { crowd, pingsOf } from "./support.ts";

/** They finish in this order. */
async function playOut(mod, order, idle = []) {
  await mod.edit("rule alternate off");
  for (const [place, person] of [...order, ...idle].entries()) {
    await person.run("join", { block: place + 1 });
    await mod.edit(`points ${person.id} ${100 - place}`);
  }
  for (const person of order) await person.remix("pass");
  await mod.confirm("season end");
}

test("a point for each person beaten who remixed, so two small wins count less than one large", async () => {
  const table = new Table();
  const [mod] = await table.season([]);
  const [ana, bo, cy, di, ed, idle] = ["Ana", "Bo", "Cy", "Di", "Ed", "Idle"].map((name) =>
    table.person(name),
  );
  await playOut(mod, [ana, bo], [idle]);
  await mod.run("season again");
  await playOut(mod, [ana, bo]);
  await mod.run("season again");
  await playOut(mod, [bo, cy, di, ed]);

  expect(table.matching("The league").at(-1).text.split("\n").slice(-4)).toEqual([
    "📊 **The league** after 3 seasons",
    "1st **Bo** · 3 league points (+3) · up 1",
    `2nd <@${ana.id}> · 2 league points · down 1`,
    "3rd **Cy** · 2 league points (+2)",
  ]);
  expect((await ed.run("leaderboard", { "all-time": true })).text.split("\n").slice(1, 3)).toEqual([
    "🥇 **Bo** · 3 league points · 1 win · 3 podiums · 3 seasons",
    "🥈 **Ana** · 2 league points · 2 wins · 2 podiums · 2 seasons",
  ]);
});

test("the podium's league is the same without the stored scores, and follows an end that was undone", async () => {
  const table = new Table();
  const [mod] = await table.season([]);
  const [ana, bo] = ["Ana", "Bo"].map((name) => table.person(name));
  await playOut(mod, [ana, bo]);
  await mod.confirm("season undo");
  await mod.edit(`points ${bo.id} 500`);
  await mod.confirm("season end");
  const leader = () =>
    table
      .matching("The league")
      .at(-1)
      .text.match(/^1st .*/m)[0];
  await mod.run("season again");
  await playOut(mod, [bo, ana]);
  expect(leader()).toBe("1st **Bo** · 2 league points (+1)");
  table.app.db.$client.exec("DELETE FROM scores");
  await mod.run("season again");
  await playOut(mod, [bo, ana]);
  expect(leader()).toBe("1st **Bo** · 3 league points (+1)");
});

test.each([{}, { starts: "in 1 day" }])(
  "again %o carries computers and music, counts on from Cup 07, and invites only who wants pings",
  async (options) => {
    const table = new Table();
    const [mod, ana, bo] = await table.season(crowd(2), { name: "Cup 07" });
    const { db } = table.app;
    await mod.run("season bots", { count: 1, level: "easy" });
    await mod.run("season bots", { count: 1, level: "hard" });
    insertTrack(db, {
      seasonId: table.view().season.id,
      title: "a.mp3",
      theme: true,
      audio: Buffer.from("la"),
    });
    await bo.run("settings", { pings: "none" });
    await mod.confirm("season end");
    await mod.run("season again", options);
    expect(pingsOf(table.matching("You played last time"))).toEqual([ana.id]);
    for (const person of [ana, bo]) await person.run("join");
    await table.pass(DAY);

    const { season, state } = table.view();
    expect(season.name).toBe("Cup 08");
    expect(state.players.map(({ id }) => findMember(db, season.id, id).level)).toEqual(["easy", "hard"]);
    expect(playlistOf(db, season.id).map((track) => [track.theme, String(audioOf(db, track))])).toEqual([
      [true, "la"],
    ]);
  },
);
